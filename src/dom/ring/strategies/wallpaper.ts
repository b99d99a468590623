import { isImage, type ImageTile } from '../../../core/content.js';
import { cssUrl } from '../../../core/css-text.js';
import { isPlane } from '../../../core/layer-rules.js';
import { AXES } from '../../../core/vector.js';
import { stretchedUrl } from '../../content/useImages.js';
import type { RingPlan } from '../ring-plan.js';
import { firstTileStart, pictureSize } from '../tile-css.js';
import { createWrapMotion } from '../wrap-motion.js';
import { renderCopies } from './copies.js';
import type { RingStrategy } from './strategy.js';

export function suitsWallpaper({
  tiles,
  rules,
  axis,
  isPlain,
  gap,
  mirror,
  overlay,
}: RingPlan): boolean {
  const [tile, second] = tiles;
  if (!isImage(tile) || tile.spots || second || (rules.origin && !tile.width)) return false;
  return isPlain && rules[axis].repeats && !gap && !mirror && overlay == null;
}

/** One plain image, which CSS repeats by itself at any size, before hydration too. */
export const wallpaperStrategy: RingStrategy = {
  render(context) {
    const { tiles, rules, axis, across } = context.plan;
    const tile = tiles[0] as ImageTile;
    const { width, height } = pictureSize(tile, context);
    const position = AXES.map(
      (each) => firstTileStart(context, each) ?? `${rules[each].repeats ? 0 : across * 100}%`,
    );
    return {
      children: renderCopies(context, undefined, undefined, null),
      style: {
        backgroundImage: cssUrl(stretchedUrl(tile)),
        backgroundSize: `${width} ${height}`,
        backgroundRepeat: isPlane(rules) ? 'repeat' : `repeat-${axis}`,
        backgroundPosition: position.join(' '),
      },
    };
  },
  createMotion: createWrapMotion,
};
