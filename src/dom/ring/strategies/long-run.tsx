import type { CSSProperties, ReactNode } from 'react';
import { layoutSize } from '../../../browser/size.js';
import { isPlane } from '../../../core/layer-rules.js';
import { bodySpeed, glideOf } from '../../../core/placement.js';
import { modulo, runNear, slotStart } from '../../../core/ring.js';
import { isReflected, tileInSlot, tileLength, tileSteps } from '../../../core/tile-layout.js';
import { crossAxis, perAxis } from '../../../core/vector.js';
import { Cell } from '../Cell.js';
import { COPY_ATTRIBUTES } from '../copy-guard.js';
import { guessMeasures, SERVER_TILES, SERVER_VIEW, type RingPlan } from '../ring-plan.js';
import { firstTileStart, gapLength, tileHeight, type RingContext } from '../tile-css.js';
import { rowStyle } from './copies.js';
import type { RingMotion, RingParts, RingShape, RingStrategy } from './strategy.js';

/** A ring of more tiles than this, all of known size, mounts only those near the view. */
export const LONG_RING = 48;
/** The most tiles that are mounted at once. */
const MAX_RUN = 2000;
const START = { x: 'left', y: 'top' } as const;

export function suitsLongRun({ tiles, rules, axis, overlay }: RingPlan): boolean {
  if (tiles.length <= LONG_RING || !rules[axis].repeats || isPlane(rules)) return false;
  const measures = guessMeasures(rules);
  return overlay == null && tiles.every((tile) => tileLength(tile, rules, measures) >= 0);
}

function guessRun({ tiles, rules, axis }: RingPlan): NonNullable<RingShape['run']> {
  let length = 0;
  const steps = tileSteps(tiles.slice(0, SERVER_TILES), rules, guessMeasures(rules));
  return {
    first: 0,
    last: steps.filter((step) => (length += step) < SERVER_VIEW[axis]).length,
    ends: [],
  };
}

function renderCells(context: RingContext, { run }: RingShape): ReactNode[] {
  const { plan } = context;
  const { tiles, mirror, axis, isReadable } = plan;
  const { first, last, ends } = run ?? guessRun(plan);
  const count = tiles.length;
  const cells = Array.from({ length: Math.min(last - first + 1, MAX_RUN) }, (_, order) => ({
    slot: modulo(first + order, mirror ? 2 * count : count),
    lap: Math.floor(order / count),
    style: { order } as CSSProperties,
  }));
  if (isReadable) {
    // Tab comes in at the first tile or the last, goes through them in order, and leaves.
    [0, count - 1].forEach((slot, index) => {
      if (ends[index] === undefined || cells.some((cell) => cell.slot === slot)) return;
      cells.push({ slot, lap: 0, style: { position: 'absolute', [START[axis]]: ends[index] } });
    });
    cells.sort((a, b) => a.slot - b.slot);
  }
  return cells.map(({ slot, lap, style }) => (
    <Cell
      // The same across the wrap, so that a tile in view keeps its element.
      key={`${slot} ${lap}`}
      tile={tiles[tileInSlot(slot, count, mirror)]!}
      context={context}
      isCopy={lap > 0}
      flips={perAxis((each) => each === axis && isReflected(slot, count, mirror))}
      attributes={lap ? COPY_ATTRIBUTES : undefined}
      style={isReadable ? style : undefined}
    />
  ));
}

function createMotion({ world, body, mover, shape }: RingParts): RingMotion {
  return ({ edges, frameSize, phase: origin }, { axis, tiles }, now, steady, crisp) => {
    const phase = -body[axis].position - origin[axis];
    const { first, last, from, to } = runNear(edges, phase, frameSize[axis]);
    const ends = [0, tiles.length - 1].map((slot) => {
      const lap = Math.floor(first / (edges.length - 1)) * (edges.length - 1);
      return slotStart(edges, lap + slot) - slotStart(edges, first);
    });
    const { run } = shape.get();
    if (run?.first !== first || run.last !== last || run.ends[1] !== ends[1]) {
      shape.set({ ...shape.get(), run: { first, last, ends } });
    }

    const start = slotStart(edges, first) - phase;
    const speed = steady ? bodySpeed(body, world, axis) : 0;
    // It stops where the mounted tiles end, should the main thread be that late.
    const end =
      speed > 0 ? 0 : frameSize[axis] - slotStart(edges, last + 1) + slotStart(edges, first);
    const along = speed ? { from: start, to: end, speed, delay: 0, loops: false } : undefined;
    const across = steady ? glideOf(body, world, crossAxis(axis)) : undefined;
    if (axis === 'x') mover.move(start, body.y.position, crisp, now, along, across);
    else mover.move(body.x.position, start, crisp, now, across, along);
    return speed ? (speed < 0 ? to - phase : phase - from) / Math.abs(speed) + 1e-3 : Infinity;
  };
}

/** A ruler for the lengths that only CSS can work out, then the tiles near the view. */
export const longRunStrategy: RingStrategy = {
  render(context, shape) {
    const { plan, alt } = context;
    const { gap, rules, axis } = plan;
    const cross = crossAxis(axis);
    const ruler: CSSProperties = {
      position: 'absolute',
      [START[axis]]: firstTileStart(context, axis) ?? 0,
      width: gap ? gapLength(gap) : 0,
      height: /^(fit|natural)$/.test(rules.tileSize) ? 0 : tileHeight(plan),
    };
    return {
      // A track that clips one axis clips both in WebKit, so it must hold the whole run.
      style:
        axis === 'x'
          ? { minWidth: 'max-content', overflowX: undefined }
          : { bottom: 'auto', overflowY: undefined },
      children: (
        <>
          {/* The tiles come and go, so the description stays with the ruler. */}
          <div {...(alt && { role: 'img', 'aria-label': alt })} style={ruler} />
          <div
            className="rps-copy"
            style={{ ...rowStyle(plan), [START[cross]]: firstTileStart(context, cross) }}
          >
            {renderCells(context, shape)}
          </div>
        </>
      ),
    };
  },
  measureSteps(ruler, { tiles, rules }, frame, scene) {
    const { x: gap, y: tileHeight } = layoutSize(ruler);
    return tileSteps(tiles, rules, { frame, gap, tileHeight, sceneWidth: scene.x });
  },
  createMotion,
};
