'use client';
import { useRef, type ReactNode } from 'react';
import { stopAll } from '../../browser/listen.js';
import { glideOf } from '../../core/placement.js';
import { isConstant } from '../../core/track.js';
import { useBeforePaint } from '../../react/react-utilities.js';
import { classNames } from '../attributes.js';
import { isTint, keepSentenceWhole } from '../content/children.js';
import { Picture } from '../content/Picture.js';
import { useImages } from '../content/useImages.js';
import { useSvgId } from '../content/useSvgId.js';
import { alignStyle } from './align-style.js';
import type { FillingProps } from './filling.js';
import { createMover } from './mover.js';

/** Whether scrolling slides a whole scene's worth of content, some of which may start out of view. */
function slides({ styles: { looks } }: FillingProps): boolean {
  const { camera, keyframes } = looks.tracks;
  const { top, left } = looks.root.style!;
  return (
    !top &&
    !left &&
    [...camera, ...keyframes].some(
      (track) => /^[xy]$/.test(track.property) && !track.range && !track.loop && !isConstant(track),
    )
  );
}

/** Fills a layer that does not repeat: one picture, content, or both. */
export function Single(props: FillingProps): ReactNode {
  const { layer, styles, body, scene } = props;
  const { art, fit, alt, align, pixelated, pauseOnHover, children } = layer;
  const { stage } = scene;
  const track = useRef<HTMLDivElement>(null);
  const images = useImages(layer, false);
  const id = useSvgId();

  useBeforePaint(() => {
    const mover = createMover(track.current!);
    function draw(now: number, steady: boolean): void {
      const x = steady ? glideOf(body, stage.world, 'x') : undefined;
      const y = steady ? glideOf(body, stage.world, 'y') : undefined;
      mover.move(body.x.position, body.y.position, pixelated, now, x, y);
    }
    return stopAll(stage.addPainter({ draw }), mover.stop);
  }, [stage, body, pixelated]);

  const listens = pauseOnHover || Object.keys(layer).some((name) => /^on(?!Load|Error)/.test(name));
  const takesClicks = listens || !isTint(children);
  return (
    <div className={classNames('rps-frame', styles.frame.className)} style={styles.frame.style}>
      <div ref={track} className="rps-track">
        {art.tiles.map((tile) => (
          <Picture
            key={tile.kind}
            tile={tile}
            alt={alt}
            images={images}
            id={id}
            className="rps-room"
            style={{
              objectFit: fit === 'contain' ? fit : 'cover',
              objectPosition: 'var(--rps-focus)',
              pointerEvents: pauseOnHover ? 'auto' : undefined,
            }}
          />
        ))}
        {children != null && (
          <div
            className={classNames(
              'rps-fill',
              takesClicks && 'rps-content',
              slides(props) && 'rps-slides',
            )}
            style={alignStyle(align)}
          >
            {align && takesClicks ? keepSentenceWhole(children) : children}
          </div>
        )}
      </div>
    </div>
  );
}
