import { isImage } from '../../model/content.js';
import { joined } from '../attributes.js';
import { isLazy } from '../image.js';
import { renderTiles } from '../ring/tiles.js';
import { scrollableCss } from '../scene/still-layout.js';
import { CONTENT_CSS, IMAGE_RING_CSS, SCROLL_TALL_CSS } from '../scene/stylesheet.js';
import { arrivalOf } from './arrival.js';
import { type Filled, type LayerBox, holdsElements } from './filling.js';
import { pictureRenderer } from './picture.js';
import { renderSingle } from './single.js';

/** Fills a layer with images, drawings, tiles and content. */
export function fillWithAnything(box: LayerBox): Filled {
  const { props, plan, shape } = box;
  const arrival = box.isReadable && !props['aria-hidden'] ? arrivalOf(box) : undefined;
  // With no script to bring its tiles in, a long ring of content has them all.
  const isSingle =
    shape.isSingle ??
    (props.repeat === 'overflow' || (!!arrival && plan?.isLong && box.still === 'always'));
  const picture = pictureRenderer(props, box.reported, props.art.listed, !!plan);
  return {
    arrival,
    isSingle,
    content: plan
      ? renderTiles({ ...props, plan, picture }, { ...shape, isSingle })
      : renderSingle(box, picture, arrival),
    className: plan?.isWallpaper && isLazy(props) && 'rps-lazy',
    sheets: [
      joined(
        holdsElements(props) && CONTENT_CSS,
        // A scene whose chunk has failed is in the still state.
        box.hasFailed && `[data-rps-still=always]{${SCROLL_TALL_CSS}}`,
        plan?.tiles.some(isImage) && IMAGE_RING_CSS,
      ),
      arrival && scrollableCss(arrival, plan?.axis, box.unscrolled),
    ],
  };
}
