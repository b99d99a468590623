import { readAlign } from '../../../core/alignment.js';
import { flowKeyword } from '../../layer/align-style.js';
import { gapLength } from '../tile-css.js';
import { renderCopies } from './copies.js';
import type { RingStrategy } from './strategy.js';

/** Content that fits its box, once and still. */
export const fittingStrategy: RingStrategy = {
  render(context) {
    const { axis, gap } = context.plan;
    // The gap after the last item is no part of what is aligned.
    const spill = gap && `calc(-1*${gapLength(gap)})`;
    // Before it is measured it may not fit, and must then start where the ring will.
    const along = `safe ${flowKeyword(readAlign(context.align)?.[axis] ?? 0)}`;
    return {
      children: renderCopies(context),
      style:
        axis === 'x'
          ? { justifyContent: along, marginRight: spill }
          : { alignContent: along, marginBottom: spill },
    };
  },
};

/** Content that would have moved into view, once, in a frame that the reader scrolls. */
export const scrollableStrategy: RingStrategy = {
  render: (context) => ({
    children: renderCopies(context),
    style: { overflowX: undefined, overflowY: undefined },
  }),
};
