'use client';
import { useRef, type ReactNode } from 'react';
import { stopAll } from '../../browser/listen.js';
import { glideOf } from '../../core/placement.js';
import { isPicture } from '../../core/tiles.js';
import { AXES } from '../../core/vector.js';
import { useBeforePaint, useLatest } from '../../react/react-utilities.js';
import { alignStyle, roomStyle } from './box-style.js';
import type { InsideProps } from './inside.js';
import { createMover } from './mover.js';
import { Picture } from '../content/Picture.js';
import { useImages } from '../content/useImages.js';
import { useSvgId } from '../content/useSvgId.js';

/** The inside of a layer that does not repeat: one picture, content, or both. */
export function Still({ layer, rules, body, scene }: InsideProps): ReactNode {
  const { art, fit, alt, align, pixelated, pauseOnHover, children } = layer;
  const { stage } = scene;
  const track = useRef<HTMLDivElement>(null);
  const images = useImages(layer, false);
  const id = useSvgId();
  const crisp = useLatest(pixelated);

  useBeforePaint(() => {
    const mover = createMover(track.current!);
    function draw(now: number, steady: boolean): void {
      mover.place(body.x.position, body.y.position, crisp.current);
      if (!steady) return;
      for (const axis of AXES) {
        const glide = glideOf(body, stage.world, axis);
        if (glide) mover.glide(axis, glide, now);
      }
    }
    return stopAll(stage.addPainter({ draw }), mover.stop);
  }, [stage, body, crisp]);

  const [tile] = art.tiles;
  return (
    <div ref={track} className="rps-track">
      {tile && isPicture(tile) && (
        <Picture
          tile={tile}
          alt={alt}
          images={images}
          id={id}
          style={{
            position: 'absolute',
            ...roomStyle(rules, scene.rules),
            objectFit: fit === 'contain' ? fit : 'cover',
            objectPosition: 'var(--rps-focus)',
            pointerEvents: pauseOnHover ? 'auto' : undefined,
          }}
        />
      )}
      {children != null && (
        <div className="rps-fill rps-content" style={alignStyle(align)}>
          {children}
        </div>
      )}
    </div>
  );
}
