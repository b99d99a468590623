import { Fragment, type ReactNode } from 'react';
import type { LayerArt } from '../../model/layer-rules.js';
import { joined } from '../attributes.js';
import type { RenderPicture } from './picture.js';
import { flowStyle } from './align-style.js';

interface SingleProps {
  art: LayerArt<ReactNode>;
  fit?: string;
  alt?: string;
  pauseOnHover?: boolean;
  children?: ReactNode;
  'aria-hidden'?: unknown;
}

/** Fills a layer that does not repeat: one picture, content, or both. */
export function renderSingle(
  layer: SingleProps,
  picture: RenderPicture,
  hasMover: boolean,
  hasFailed: boolean,
  arrival?: string,
): ReactNode {
  const { art, fit, alt, pauseOnHover, children } = layer;
  const style = {
    objectFit: fit === 'contain' ? fit : 'cover',
    pointerEvents: pauseOnHover ? 'auto' : 'none',
  } as const;
  const pictures = art.tiles.map((tile) => (
    <Fragment key={+!tile.src}>{picture(tile, { alt, className: 'rps-room', style })}</Fragment>
  ));
  // A browser restyles an image in full at every move, and a plain box only its transform.
  if (children == null) return hasMover ? <div className="rps-mover">{pictures}</div> : pictures;
  const listens = pauseOnHover || Object.keys(layer).some((name) => /^on(?!Load|Error)/.test(name));
  // Decoration is cropped on purpose, and a scroller would clip the room that a picture has to move in.
  const mayScroll = !layer['aria-hidden'] && !art.tiles[0];
  return (
    <div
      className={joined(
        'rps-mover rps-content',
        !listens && 'rps-tints',
        mayScroll && (hasFailed ? 'rps-failed' : 'rps-scroll'),
      )}
      style={flowStyle(children)}
      data-arrives={arrival}
      // Until script takes a gallery over it is scrolled by hand, and the keyboard must reach it.
      tabIndex={arrival === 'gallery' ? 0 : undefined}
    >
      {pictures}
      {children}
    </div>
  );
}
