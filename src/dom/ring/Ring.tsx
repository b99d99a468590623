'use client';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { canMove, stopAll } from '../../browser/listen.js';
import { createStore } from '../../browser/store.js';
import { isPlane } from '../../core/layer-rules.js';
import { useBeforePaint, useStore } from '../../react/react-utilities.js';
import { useReducedMotion } from '../../react/useReducedMotion.js';
import { classNames } from '../attributes.js';
import { mayBeHidden } from '../content/image-attributes.js';
import { useImages } from '../content/useImages.js';
import { useSvgId } from '../content/useSvgId.js';
import { flowKeyword } from '../layer/align-style.js';
import type { FillingProps } from '../layer/filling.js';
import { holdOnFocus } from '../layer/holds.js';
import { loadAhead } from '../layer/layer-painter.js';
import { createMover } from '../layer/mover.js';
import { isReadable } from '../layer/useLayerStyles.js';
import { guardCopies } from './copy-guard.js';
import { createRingPainter, type RingInputs } from './ring-painter.js';
import { planRing, type RingPlan } from './ring-plan.js';
import { chooseStrategy } from './strategies/choose.js';
import { longRunStrategy } from './strategies/long-run.js';
import { scrollableStrategy } from './strategies/single-copy.js';
import type { RingShape } from './strategies/strategy.js';
import { wallpaperStrategy } from './strategies/wallpaper.js';
import { useShownTiles } from './useShownTiles.js';

const LOADING: CSSProperties = { position: 'absolute', width: 1, height: 1, opacity: 0 };

function trackStyle({ rules, axis, across, isReadable, joins }: RingPlan): CSSProperties {
  const side = isPlane(rules) ? 0 : across;
  // Content may spill across the ring, as shadows and focus rings do.
  const overflow = (along: boolean, repeats: boolean): 'clip' | undefined =>
    repeats || (!along && !isReadable) ? 'clip' : undefined;
  return {
    justifyContent: flowKeyword(axis === 'y' ? side : 0),
    alignContent: flowKeyword(axis === 'x' ? side : 0),
    overflowX: overflow(axis === 'x', rules.x.repeats),
    overflowY: overflow(axis === 'y', rules.y.repeats),
    isolation: joins === 'added' ? 'isolate' : undefined,
  };
}

function scrollableStyle({ axis }: RingPlan): CSSProperties {
  const overflow = axis === 'x' ? 'auto hidden' : 'hidden auto';
  return {
    inset: 0,
    width: '100%',
    height: '100%',
    overflow,
    direction: 'inherit',
    pointerEvents: 'auto',
  };
}

/** Whether the content comes into view by a motion that reduced motion stops. */
function arrivesByMotion({ layer, rules, styles, scene }: FillingProps): boolean {
  const { velocity } = scene.rules;
  const moves =
    rules.x.drift || rules.y.drift || velocity.x || velocity.y || styles.looks.tracks.art.length;
  return !!moves && isReadable(layer) && !isPlane(rules) && !layer['aria-hidden'];
}

/** Fills a layer that repeats, or lists tiles: copies side by side on one moving track. */
export function Ring(props: FillingProps): ReactNode {
  const { layer, rules, styles, body, scene } = props;
  const { stage } = scene;
  const { alt, align, pixelated, pauseOnHover, onTileChange, priority } = layer;
  const frame = useRef<HTMLDivElement>(null);
  const track = useRef<HTMLDivElement>(null);
  const images = useImages(layer, true);
  const { tiles, arriving, isReady, commit } = useShownTiles(layer, images);
  const isStopped = useReducedMotion(arrivesByMotion(props) ? scene.reducedMotion : 'never');
  const plan = planRing(layer, tiles, rules, styles.looks, isStopped);
  const [shapeStore] = useState(() => createStore<RingShape>({}));
  const shape = useStore(shapeStore);
  const strategy = chooseStrategy(plan, shape);
  const { style, children } = strategy.render({ plan, images, align, alt, id: useSvgId() }, shape);

  // Changes that no observed size shows. A render that brings only new content measures nothing.
  const { gap, mirror, across, waitsForOverflow } = plan;
  const sizes = tiles.map(({ src, space, width, height }) => [src, space, width, height]);
  const layoutKey = [
    sizes,
    isReady,
    gap,
    mirror,
    across,
    waitsForOverflow,
    isStopped,
    pixelated,
    !onTileChange,
  ].join();
  const latest = { plan, strategy, isReady, pixelated, onTileChange, layoutKey };
  const inputs = useRef<RingInputs & { layoutKey: string }>(latest);
  useBeforePaint(() => {
    if (inputs.current.layoutKey !== layoutKey || inputs.current.strategy !== strategy)
      stage.remeasure();
    inputs.current = latest;
    commit();
    if (stage.isNear.get()) loadAhead(frame.current!.parentElement!);
  });

  // A pan has the frame's transforms to itself.
  const isCarrier = !styles.looks.frame.channels;
  const { createMotion } = strategy;
  const isLong = strategy === longRunStrategy;
  useBeforePaint(() => {
    const elements = { frame: frame.current!, track: track.current! };
    if (!canMove(elements.track)) return;
    const mover = createMover(elements.track, isCarrier ? elements.frame : elements.track);
    const parts = { ...elements, world: stage.world, body, mover, shape: shapeStore };
    const load = (): void => void (stage.isNear.get() && loadAhead(elements.frame.parentElement!));
    return stopAll(
      stage.addPainter(createRingPainter(parts, inputs)),
      stage.watchSize(elements.frame),
      stage.watchSize(elements.track.firstElementChild!),
      plan.isReadable && guardCopies(elements.track, load),
      plan.isReadable && holdOnFocus(elements.track, body, stage, isLong),
      mover.stop,
    );
  }, [stage, body, shapeStore, createMotion, isLong, isCarrier, plan.isReadable]);

  const isScrollable = strategy === scrollableStrategy;
  const isLazy = strategy === wallpaperStrategy && (!priority || mayBeHidden(layer));
  return (
    <div
      ref={frame}
      className={classNames(
        'rps-frame rps-room',
        isCarrier && 'rps-carrier',
        isLazy && 'rps-lazy',
        isScrollable && 'rps-scrollable',
        styles.frame.className,
      )}
      tabIndex={isScrollable ? 0 : undefined}
      style={{
        ...styles.frame.style,
        ...(isScrollable && scrollableStyle(plan)),
        visibility: isReady || tiles.length === 1 ? undefined : 'hidden',
      }}
    >
      <div
        ref={track}
        className="rps-track"
        style={{ ...trackStyle(plan), ...style, pointerEvents: pauseOnHover ? 'auto' : undefined }}
      >
        {children}
      </div>
      {arriving.map((tile, key) => images.render(tile, { key, alt: '', style: LOADING }))}
    </div>
  );
}
