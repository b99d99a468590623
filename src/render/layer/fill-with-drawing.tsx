import type { ReactNode } from 'react';
import type { Tile } from '../../model/content.js';
import { renderRing } from '../ring/ring-markup.js';
import { pictureSize, placeInRing } from '../ring/tile-css.js';
import type { Filled, LayerBox } from './filling.js';
import type { OwnMarkup, PictureProps } from './picture.js';

/** Fills a layer with one drawing, or a ring of it. */
export function fillWithDrawing({ props, plan, shape, wrappers }: LayerBox): Filled {
  const tile: Tile & OwnMarkup = props.art.tiles[0] ?? {};
  const draw = (own: PictureProps): ReactNode => tile.render?.(own, () => null);
  if (plan) {
    const style = { ...pictureSize(tile, plan), ...placeInRing(plan) };
    return { content: renderRing(plan, shape, (isCopy) => draw({ style, isCopy })) };
  }
  const drawing = draw({ className: 'rps-room', style: {} });
  return { content: wrappers.mover ? <div className="rps-mover">{drawing}</div> : drawing };
}
