/** A ring of images, content and gaps. */
import { Fragment, type ReactNode } from 'react';
import { readAlign } from '../../model/alignment.js';
import { stretchedUrl } from '../../model/content.js';
import { cssUrl } from '../../model/css-text.js';
import { isPlane } from '../../model/layer-rules.js';
import { guessRun } from '../../model/ring-guess.js';
import type { CellPlan, RingPlan, RingShape } from '../../model/ring-plan.js';
import { AXES, perAxis, type Axis } from '../../model/vector.js';
import { joined } from '../attributes.js';
import { withoutRefs } from '../children.js';
import type { Style } from '../css.js';
import { flowKeyword, flowStyle } from '../layer/align-style.js';
import { Cell } from './cell.js';
import { ALIGNMENT, renderRing } from './ring-markup.js';
import { firstTileStart, gapLength, pictureSize, type RingContext } from './tile-css.js';

function wallpaperStyle(plan: RingPlan): Style {
  const { rules, tiles, axis } = plan;
  const { width, height } = pictureSize(tiles[0]!, plan);
  return {
    backgroundImage: cssUrl(stretchedUrl(tiles[0]!)),
    backgroundSize: `${width} ${height}`,
    backgroundRepeat: isPlane(rules) ? undefined : `repeat-${axis}`,
    backgroundPosition: AXES.map(
      (each) => firstTileStart(plan, each) ?? (rules[each].repeats ? '0' : 'var(--rps-across-at)'),
    ).join(' '),
  };
}

export function renderTiles(context: RingContext, shape: RingShape): ReactNode {
  const { plan, align, alt, pauseOnHover } = context;
  const { tiles, axis, gap, overlay, isLong } = plan;
  const { isSingle } = shape;
  const isWallpaper = plan.isWallpaper && !isSingle;
  const style: Style = {
    pointerEvents: pauseOnHover ? 'auto' : undefined,
    // A box that clips one axis clips both in WebKit, so it must hold all the tiles.
    ...(isLong && (axis === 'x' ? { minWidth: 'max-content' } : { bottom: 'auto' })),
    ...(isWallpaper && wallpaperStyle(plan)),
    ...(isSingle && {
      // One copy is aligned along the ring. If it does not fit, it must start where the ring would.
      [ALIGNMENT[axis]]: `safe ${flowKeyword(readAlign(align)?.[axis] ?? 0)}`,
      // The gap after the last item is no part of what is aligned.
      [axis === 'x' ? 'marginRight' : 'marginBottom']: gap && `calc(-1*${gapLength(gap)})`,
    }),
  };

  const isRun = isLong && !isSingle;
  const cells: CellPlan[] =
    (isRun && shape.cells) ||
    Array.from({ length: isRun ? guessRun(plan) : tiles.length }, (_, index) => ({ index }));
  const described = cells.find((cell) => tiles[cell.index]?.isPicture);
  const renderCopy = (isCopy: boolean, flips: Record<Axis, boolean>): ReactNode => (
    <Fragment>
      {cells.map((cell) => (
        <Cell
          key={cell.key ?? cell.index}
          cell={cell}
          context={context}
          alt={!isCopy && cell === described ? alt : undefined}
          isCopy={isCopy || cell.isCopy}
          flips={cell.isReflected ? { ...flips, [axis]: true } : flips}
        />
      ))}
      {overlay != null && (
        <div className="rps-fill rps-content" style={flowStyle(overlay)}>
          {isCopy ? withoutRefs(overlay) : overlay}
        </div>
      )}
    </Fragment>
  );

  // A wallpaper's one copy is there to load and be measured.
  const isPainted = isWallpaper || shape.isPainted;
  // Tiles of unknown size would push each other about as they load.
  const waits = tiles.length > 1 && tiles.some((tile) => tile.src && !tile.width);
  return renderRing(
    plan,
    isSingle || isLong || isPainted ? { copies: perAxis(() => 1) } : shape,
    renderCopy,
    style,
    joined(isPainted && 'rps-painted', waits && 'rps-waits'),
  );
}
