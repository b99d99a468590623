/** Measures a ring, has React mount the copies that it needs, and moves it. */
import { setPeriods } from '../../model/body.js';
import { AXES, ZERO } from '../../model/vector.js';
import { isStill } from '../../model/world.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import { joinLayer } from '../stage/join-layer.js';
import { createMover } from '../stage/mover.js';
import { report } from '../run-features.js';
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';
import { measureRing, readStarts, type RingMeasurement, type StepsOf } from './measure.js';
import { copiesFor } from './shape.js';
import { createWrapMotion } from './wrap-motion.js';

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

export function start(
  first: LayerSubject,
  layer: Store<LayerSubject>,
  createMotion = createWrapMotion,
  stepsOf?: StepsOf,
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
    const { plan, props, arrival, timeline } = layer.get();
    ring = plan && measureRing(pane, plan, world.size, stepsOf);
    if (!ring || !plan) return void (write = () => element.removeAttribute('data-ready'));
    // Percentage gaps were measured under the width last written, which may trail the scene's.
    const lengths = [
      ring.paneSize.x,
      ring.paneSize.y,
      element.style.getPropertyValue('--rps-scene'),
    ];
    setPeriods(body, ring.period, lengths, readStarts(element, plan, ring.edges));
    body.edges = move ? ring.edges : [];
    for (const axis of AXES) {
      const paneStart = axis === 'x' ? pane.offsetLeft : pane.offsetTop;
      body[axis].origin = move && body.rules[axis].repeats ? ring.phase[axis] + paneStart : 0;
      if (!move) body[axis].period = body[axis].offset = 0;
    }

    const overflows = ring.copySize[plan.axis] > body[plan.axis].size + 1;
    const isScrollable = !!arrival && (isStill(world) || (arrival !== 'time' && !timeline));
    const { isDense, ...copies } = copiesFor(plan, isSingle ? { ...ring, phase: ZERO } : ring);
    const next = { ...shape.get(), ...copies };
    if (!isSingle === (overflows ? isScrollable : props.repeat === 'overflow'))
      next.isSingle = !isSingle;
    if (JSON.stringify(next) !== JSON.stringify(shape.get())) shape.set(next);

    // Only percentage gaps read it, and a new variable restyles everything in the ring.
    const needsWidth = [plan.gap, ...plan.tiles.map((tile) => tile.space)].join().includes('%');
    write = () => {
      report(layer, 'dense', isDense && move ? ring : undefined);
      if (needsWidth) element.style.setProperty('--rps-scene', `${world.size.x}px`);
      element.toggleAttribute('data-ready', true);
      if (arrival) offerScrolling(isScrollable && overflows, isScrollable && !overflows);
    };
  }

  /** The style sheet makes it scrollable. This lets the keyboard and the scrollbar reach it, or leaves it as it is if it fits. */
  function offerScrolling(scrolls: boolean, fits: boolean): void {
    pane.toggleAttribute('data-fits', fits);
    pane.style.pointerEvents = scrolls ? 'auto' : '';
    if (scrolls) pane.tabIndex = 0;
    else pane.removeAttribute('tabindex');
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

  // A strip that the reader now scrolls starts where it had drifted to. If one copy cannot show that, it fades in.
  if (isSingle && first.arrival) {
    pane.scrollTo(-body.x.position, -body.y.position);
    const missedBy = pane.scrollLeft + pane.scrollTop + body.x.position + body.y.position;
    if (Math.abs(missedBy) > 1) pane.animate({ opacity: [0, 1] }, 600);
  }

  // To measure at every load would lay a long list out once for each of its images.
  let awaited: HTMLImageElement | undefined;
  function onSettle({ type }: Event): void {
    if (!ring && awaited?.isConnected && !awaited.complete) return;
    if (!ring || type === 'error') stage.remeasure();
    if (!ring)
      awaited = [...element.firstElementChild!.querySelectorAll<HTMLImageElement>('img.rps-art')]
        .filter((image) => !image.complete)
        .pop();
  }
  return combine(
    joinLayer(layer),
    stage.addPainter({ measure, draw }),
    layer.subscribe(() => key !== (key = layoutKey(layer.get())) && stage.remeasure()),
    listen(element, 'load', onSettle, true),
    listen(element, 'error', onSettle, true),
    stage.watchSize(pane),
    stage.watchSize(element.firstElementChild!),
    mover.reset,
    () => Object.assign(element.style, { width: '', height: '', clipPath: '' }),
  );
}
