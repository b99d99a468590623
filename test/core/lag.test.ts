import fc from 'fast-check';
import { expect, test } from 'vitest';
import { depthTrack } from '../../src/model/depth.js';
import { catchUp, shareWithinEdges } from '../../src/model/lag.js';
import { valueAt } from '../../src/model/progress.js';
import { readTimeline } from '../../src/model/timeline.js';

const OPTIONS = { seed: 24, numRuns: 300 };
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('catching up ends in the same place at any frame rate, and arrives', () => {
  fc.assert(
    fc.property(
      between(-3000, 3000),
      between(0.1, 3),
      fc.integer({ min: 1, max: 240 }),
      (from, smooth, steps) => {
        let value = from;
        for (let step = 0; step < steps; step++) value = catchUp(value, 0, smooth / steps, smooth);
        expect(Math.abs(value - catchUp(from, 0, smooth, smooth))).toBeLessThanOrEqual(0.05);
        expect(Math.abs(value)).toBeLessThanOrEqual(Math.abs(from) / 100);
        expect(catchUp(value, 0, 2 * smooth, smooth)).toBe(0);
      },
    ),
    OPTIONS,
  );
});

test('art that lags covers all of its box that is in view', () => {
  const view = 800;
  fc.assert(
    fc.property(
      fc.constantFrom('exit', 'cover', 'enter'),
      between(0.05, 1),
      between(100, 1500),
      between(0, 1),
      between(-2000, 2000),
      (scroll, depth, size, passed, lag) => {
        const timeline = readTimeline({ scroll }, {});
        const [track] = depthTrack(depth, timeline, 100_000);
        const actual = -view + passed * (view + size);
        const shift = valueAt(
          track,
          shareWithinEdges(track, timeline, {
            offset: actual + lag,
            actual,
            size,
            view,
            direction: 1,
          }),
        );
        const room = scroll === 'cover' ? (depth / 2) * Math.max(view - size, 0) : 0;
        expect(shift - room).toBeLessThanOrEqual(Math.max(actual, 0) + 1e-3);
        expect(size + shift + room).toBeGreaterThanOrEqual(Math.min(size, actual + view) - 1e-3);
      },
    ),
    OPTIONS,
  );
});
