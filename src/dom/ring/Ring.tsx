'use client';
import { useMemo, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { stopAll } from '../../browser/listen.js';
import { createStore } from '../../browser/store.js';
import { cssUrl } from '../../core/css-text.js';
import { isPlane } from '../../core/layer-rules.js';
import { useBeforePaint, useLatest, useStore } from '../../react/react-utilities.js';
import { flowKeyword, roomStyle } from '../layer/box-style.js';
import { pictureSize, type CellContext } from './Cell.js';
import { keepCopiesUntabbable } from './copies.js';
import { holdOnFocus } from '../layer/holds.js';
import type { InsideProps } from '../layer/inside.js';
import { createMover } from '../layer/mover.js';
import { Pattern } from './Pattern.js';
import type { RingShape } from './ring-measure.js';
import { createRingPainter } from './ring-painter.js';
import { guessCopies, planRing } from './ring-plan.js';
import { Copies, Run } from './Strips.js';
import { stretchedUrl, useImages } from '../content/useImages.js';
import { useSvgId } from '../content/useSvgId.js';

const ONE_COPY = { x: 1, y: 1 };

function trackStyle(context: CellContext, columns: number): CSSProperties {
  const { rules, axis, across, wallpaper, hasContent, isLong } = context.plan;
  const side = isPlane(rules) ? 0 : across;
  // Content may spill across the ring, as shadows and focus rings do.
  const overflow = (along: boolean, repeats: boolean): 'clip' | undefined =>
    (along ? repeats && !isLong : repeats || !hasContent) ? 'clip' : undefined;
  const style: CSSProperties = {
    display: 'grid',
    gridTemplateColumns: `repeat(${columns},max-content)`,
    justifyContent: flowKeyword(axis === 'y' ? side : 0),
    alignContent: flowKeyword(axis === 'x' ? side : 0),
    overflowX: overflow(axis === 'x', rules.x.repeats),
    overflowY: overflow(axis === 'y', rules.y.repeats),
  };
  if (!wallpaper) return style;
  const { width, height } = pictureSize(wallpaper, context);
  return {
    ...style,
    backgroundImage: cssUrl(stretchedUrl(wallpaper)),
    backgroundSize: `${width} ${height}`,
    backgroundRepeat: isPlane(rules) ? 'repeat' : `repeat-${axis}`,
    backgroundPosition: axis === 'x' ? `0 ${side * 100}%` : `${side * 100}% 0`,
  };
}

/** The inside of a layer that repeats, or lists tiles: copies side by side on one moving track. */
export function Ring({ layer, rules, body, scene }: InsideProps): ReactNode {
  const { stage } = scene;
  const { alt, align, pixelated, pauseOnHover, onTileChange } = layer;
  const frame = useRef<HTMLDivElement>(null);
  const track = useRef<HTMLDivElement>(null);
  const plan = useMemo(() => planRing(layer, rules), [layer, rules]);
  const images = useImages(layer, true);
  const context: CellContext = { plan, images, align, id: useSvgId() };
  const [shapeStore] = useState(() => createStore<RingShape>({}));
  const shape = useStore(shapeStore);

  const { tiles, isLong, hasContent } = plan;
  const isReady = tiles.every(
    (tile) => tile.kind !== 'image' || tile.width || images.outcome(tile) !== undefined,
  );
  const inputs = useLatest({ plan, isReady, pixelated, onTileChange });

  useBeforePaint(() => {
    const elements = { frame: frame.current!, track: track.current! };
    const mover = createMover(elements.track, elements.frame);
    const painter = createRingPainter({
      ...elements,
      stage,
      body,
      mover,
      inputs,
      shape: shapeStore,
    });
    return stopAll(stage.addPainter(painter), stage.watchSize(elements.frame), mover.stop);
  }, [stage, body, inputs, shapeStore]);

  useBeforePaint(() => stage.watchSize(track.current!.firstElementChild!), [stage, isLong]);

  // Changes that no observed size shows. A render that brings only new content measures nothing.
  const sizes = useMemo(
    () =>
      tiles
        .map((tile) => (tile.kind === 'gap' ? tile.length : [tile.kind, tile.width, tile.height]))
        .join(),
    [tiles],
  );
  useBeforePaint(
    () => stage.remeasure(),
    [
      stage,
      sizes,
      isReady,
      plan.gap,
      plan.mirror,
      plan.across,
      !plan.wallpaper,
      pixelated,
      !onTileChange,
    ],
  );

  useBeforePaint(() => {
    if (!hasContent) return;
    return stopAll(
      keepCopiesUntabbable(track.current!),
      holdOnFocus(track.current!, body, stage, isLong),
    );
  }, [stage, body, hasContent, isLong]);

  const isPainted = !!(plan.wallpaper ?? shape.swatch);
  const copies = isPainted || isLong ? ONE_COPY : (shape.copies ?? guessCopies(plan));
  return (
    <div
      ref={frame}
      className="rps-frame"
      style={{
        ...roomStyle(rules, scene.rules),
        // What lazy loading is to an image, this is to a background.
        contentVisibility: plan.wallpaper && !images.isEager ? 'auto' : undefined,
        visibility: isReady || tiles.length === 1 ? undefined : 'hidden',
      }}
    >
      <div
        ref={track}
        className="rps-track"
        style={{
          ...trackStyle(context, copies.x),
          pointerEvents: pauseOnHover ? 'auto' : undefined,
        }}
      >
        {isLong ? (
          <Run context={context} run={shape.run} alt={alt} />
        ) : (
          <Copies context={context} copies={copies} alt={alt} isPainted={isPainted} />
        )}
        {shape.swatch && !plan.wallpaper && <Pattern swatch={shape.swatch} context={context} />}
      </div>
    </div>
  );
}
