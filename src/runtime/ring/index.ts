/** Measures a ring, has React mount the copies that it needs, and moves it. */
import { setPeriods, type Body } from '../../model/body.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { AXES, ZERO } from '../../model/vector.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import { joinLayer } from '../stage/join-layer.js';
import { createMover } from '../stage/mover.js';
import { report } from '../run-features.js';
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';
import { measureRing, type RingMeasurement, type StepsOf } from './measure.js';
import { copiesToRender } from './shape.js';
import { createWrapMotion, type CreateMotion } from './wrap-motion.js';

/** The changes that no observed size shows. A render that brings only new content measures nothing. */
function layoutKey({ plan, props, arrival }: LayerSubject): string {
  const tiles = [...props.art.tiles, ...(plan?.tiles ?? [])];
  const sizes = tiles.map(({ src, space, width, height }) => [src, space, width, height]);
  const { gap, mirror, isWallpaper } = plan ?? {};
  return [
    sizes,
    gap,
    mirror,
    props.align,
    isWallpaper,
    arrival,
    props.repeat,
    props.pixelated,
  ].join();
}

/** What a ring of one drawing does without. */
export interface RingOptions {
  createMotion?: CreateMotion;
  stepsOf?: StepsOf;
  needsPattern?: (plan: RingPlan, ring: RingMeasurement) => boolean;
  /** With it, the tiles in view keep their place when others come or go. */
  startsOf?: (ring: Element, plan: RingPlan, edges: number[]) => Body['starts'];
  /** Answers to each measurement. What it returns is called when the ring writes. */
  fit?: (layer: Store<LayerSubject>, plan: RingPlan, ring: RingMeasurement) => () => void;
}

export function start(
  first: LayerSubject,
  layer: Store<LayerSubject>,
  { createMotion = createWrapMotion, stepsOf, needsPattern, startsOf, fit }: RingOptions = {},
): Cleanup {
  const { shape, isSingle } = first;
  const stage = stageOf(first.scene);
  const { world } = stage;
  const body = bodyOf(layer);
  const pane = first.box.current!.firstElementChild as HTMLElement;
  const element = pane.firstElementChild as HTMLElement;
  // A pan has the pane's transforms to itself.
  const mover = createMover(element, first.tracks.art[0] ? element : pane);
  const move = isSingle ? undefined : createMotion(pane, world, body, mover);
  let key = layoutKey(first);
  let ring: RingMeasurement | undefined;
  let write: (() => void) | undefined;

  function measure(): void {
    const { plan } = layer.get();
    ring = plan && measureRing(pane, plan, world.size, stepsOf);
    if (!ring || !plan) return void (write = () => element.removeAttribute('data-ready'));
    // Percentage gaps were measured under the width last written, which may trail the scene's.
    const lengths = [
      ring.paneSize.x,
      ring.paneSize.y,
      element.style.getPropertyValue('--rps-scene'),
    ];
    setPeriods(body, ring.period, lengths, startsOf?.(element, plan, ring.edges));
    body.edges = move ? ring.edges : [];
    for (const axis of AXES) {
      const paneStart = axis === 'x' ? pane.offsetLeft : pane.offsetTop;
      body[axis].origin = move && body.rules[axis].repeats ? ring.phase[axis] + paneStart : 0;
      if (!move) body[axis].period = body[axis].offset = 0;
    }

    const covered = isSingle ? { ...ring, phase: ZERO } : ring;
    const isPattern = needsPattern?.(plan, covered);
    const { copies, lead } = (!isPattern && copiesToRender(plan, covered)) || {};
    const next = { ...shape.get(), copies, lead };
    if (JSON.stringify(next) !== JSON.stringify(shape.get())) shape.set(next);
    const writeFit = fit?.(layer, plan, ring);

    // Only percentage gaps read it, and a new variable restyles everything in the ring.
    const needsWidth = [plan.gap, ...plan.tiles.map((tile) => tile.space)].join().includes('%');
    write = () => {
      report(layer, 'pattern', isPattern && move ? ring : undefined);
      if (needsWidth) element.style.setProperty('--rps-scene', `${world.size.x}px`);
      element.toggleAttribute('data-ready', true);
      writeFit?.();
    };
  }

  function draw(now: number, steady: boolean): number | void {
    write = void write?.();
    const { plan, props } = layer.get();
    if (!ring || !move || !plan) return mover.reset();
    const due = move(ring, plan, now, steady, props.pixelated);
    // Chromium paints a moving surface with text at the fraction where it first was, which leaves a
    // hairline between boxes. It does not if the surface is turned in depth, however little.
    if (plan.isReadable && element.style.willChange && !element.style.rotate)
      element.style.rotate = 'x 1e-6deg';
    return due;
  }

  return combine(
    joinLayer(layer),
    stage.addPainter({ measure, draw }),
    layer.subscribe(() => key !== (key = layoutKey(layer.get())) && stage.remeasure()),
    stage.watchSize(pane),
    stage.watchSize(element.firstElementChild!),
    mover.reset,
    () => Object.assign(element.style, { width: '', height: '', clipPath: '' }),
  );
}
