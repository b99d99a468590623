import type { CSSProperties, ReactNode } from 'react';
import { readAlign } from '../../model/alignment.js';
import { stretchedUrl } from '../../model/content.js';
import { cssUrl } from '../../model/css-text.js';
import { isPlane } from '../../model/layer-rules.js';
import { guessCopies, guessRun } from '../../model/ring-guess.js';
import type { RingShape } from '../../model/ring-plan.js';
import { AXES, ZERO } from '../../model/vector.js';
import { joined } from '../attributes.js';
import type { Style } from '../css.js';
import { flowKeyword } from '../layer/align-style.js';
import { renderCopies } from './copies.js';
import { firstTileStart, gapLength, pictureSize, type RingContext } from './tile-css.js';

/** Fills the pane of a layer that repeats, or lists tiles: copies side by side, which move as one. */
export function renderRing(
  context: RingContext,
  shape: RingShape,
  pauseOnHover?: boolean,
): ReactNode {
  const { plan, align } = context;
  const { rules, tiles, axis, across, gap, isReadable, isLong } = plan;
  const { isSingle } = shape;
  const isWallpaper = plan.isWallpaper && !isSingle;
  const [x, y] = AXES.map((each) => firstTileStart(plan, each));
  const style: Style = {
    '--rps-x': x ?? '0px',
    '--rps-y': y ?? '0px',
    isolation: plan.joins && 'isolate',
    pointerEvents: pauseOnHover ? 'auto' : undefined,
  };

  for (const each of AXES) {
    const isAlong = each === axis;
    // One copy is aligned along the ring. If it does not fit, it must start where the ring would.
    const share = isAlong ? isSingle && readAlign(align)?.[each] : !isPlane(rules) && across;
    style[each === 'x' ? 'justifyContent' : 'alignContent'] =
      (isAlong ? 'safe ' : '') + flowKeyword(share || 0);
    // Content may spill across the ring, as shadows and focus rings do. A long ring holds only what it shows.
    if (isAlong ? rules[each].repeats && !isLong : rules[each].repeats || !isReadable) {
      style[`overflow${each.toUpperCase()}`] = 'clip';
    }
  }
  // A box that clips one axis clips both in WebKit, so it must hold all the tiles.
  if (isLong) Object.assign(style, axis === 'x' ? { minWidth: 'max-content' } : { bottom: 'auto' });
  // The gap after the last item is no part of what is aligned.
  if (isSingle && gap)
    style[axis === 'x' ? 'marginRight' : 'marginBottom'] = `calc(-1*${gapLength(gap)})`;
  if (isWallpaper) {
    const { width, height } = pictureSize(tiles[0]!, plan);
    const position = AXES.map(
      (each, index) => [x, y][index] ?? `${rules[each].repeats ? 0 : across * 100}%`,
    );
    style.backgroundImage = cssUrl(stretchedUrl(tiles[0]!));
    style.backgroundSize = `${width} ${height}`;
    style.backgroundRepeat = isPlane(rules) ? 'repeat' : `repeat-${axis}`;
    style.backgroundPosition = position.join(' ');
  }

  const length = isLong && !isSingle ? guessRun(plan) : tiles.length;
  const cells =
    (isLong && !isSingle && shape.cells) || Array.from({ length }, (_, index) => ({ index }));
  const isPainted = isWallpaper || shape.isPainted;
  const isOneCopy = isSingle || isLong || isPainted;
  const { copies = { x: 1, y: 1 }, lead = ZERO } = isOneCopy
    ? {}
    : shape.copies
      ? shape
      : guessCopies(plan);
  // Tiles of unknown size would push each other about as they load.
  const waits = tiles.length > 1 && tiles.some(({ src, width }) => src && !width);
  return (
    // A wallpaper's one copy is there to load and be measured.
    <div
      className={joined('rps-mover', isPainted && 'rps-painted', waits && 'rps-waits')}
      style={style as CSSProperties}
    >
      {renderCopies(context, cells, copies, lead)}
    </div>
  );
}
