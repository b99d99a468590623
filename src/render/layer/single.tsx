import { Fragment, type ReactNode } from 'react';
import { joined } from '../attributes.js';
import { flowStyle } from './align-style.js';
import { holdsElements, type LayerBox } from './filling.js';
import type { RenderPicture } from './picture.js';

/** Fills a layer that does not repeat: one picture, content, or both. */
export function renderSingle(box: LayerBox, picture: RenderPicture, arrival?: string): ReactNode {
  const { props } = box;
  const { art, fit, alt, pauseOnHover, children } = props;
  const hasContent = children != null;
  const style = {
    objectFit: fit === 'contain' ? fit : 'cover',
    pointerEvents: pauseOnHover ? 'auto' : 'none',
    // A picture is positioned, and so would cover content that is not.
    zIndex: hasContent ? -1 : undefined,
  } as const;
  const pictures = art.tiles.map((tile) => (
    <Fragment key={+!tile.src}>{picture(tile, { alt, className: 'rps-room', style })}</Fragment>
  ));
  // A browser restyles an image in full at every move, and a plain box only its transform.
  if (!box.wrappers.mover && !holdsElements(props)) return pictures;
  if (!hasContent) return <div className="rps-mover">{pictures}</div>;
  const listens = pauseOnHover || Object.keys(props).some((name) => /^on(?!Load|Error)/.test(name));
  // Decoration is cropped on purpose, and a label must stay on its spot of a painting.
  const mayScroll = !props['aria-hidden'] && !box.rules.isOnArtboard;
  return (
    <div
      className={joined(
        'rps-mover rps-content',
        !listens && 'rps-tints',
        pictures[0] && 'rps-backed',
        mayScroll && 'rps-scroll',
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
