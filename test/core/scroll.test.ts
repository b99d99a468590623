import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLayerRules } from '../../src/core/layer-rules.js';
import { coverRoom, scrollProgress, scrollShift } from '../../src/core/scroll.js';
import { between, IMAGE } from './support.js';

const CONTENT = { tiles: [], listed: false };
const at = (top) => ({ top, height: 400, viewHeight: 1000 });
const modes = fc.constantFrom('exit', 'cover');
const places = fc
  .tuple(between(50, 3000), between(50, 3000), between(0, 1))
  .map(([height, viewHeight, share]) => ({
    height,
    viewHeight,
    top: viewHeight - share * (viewHeight + height),
  }));

/** The part of the scene that is in view, in the scene's pixels. */
const seen = ({ top, height, viewHeight }) => [
  Math.max(0, -top),
  Math.min(height, viewHeight - top),
];

test('"exit" is as drawn until the top leaves the view, then moves by depth × distance', () => {
  const rules = readLayerRules({ depth: 0.25 }, IMAGE);
  expect([900, 0, -200].map((top) => scrollShift(rules, 'exit', at(top)))).toEqual([0, 0, 50]);
  expect([900, -100, -900].map((top) => scrollProgress('exit', at(top)))).toEqual([0, 0.25, 1]);
});

test('"cover" moves all the way through, and is unshifted when centred', () => {
  const rules = readLayerRules({ depth: 0.5 }, IMAGE);
  const tops = [1000, 300, -400];
  expect(tops.map((top) => scrollShift(rules, 'cover', at(top)))).toEqual([-350, 0, 350]);
  expect(tops.map((top) => scrollProgress('cover', at(top)))).toEqual([0, 0.5, 1]);
  expect(coverRoom(rules, 'cover', at(0))).toBe((0.5 * (1000 - 400)) / 2);
});

test('content moves at any depth', () => {
  for (const depth of [-2, 3]) {
    expect(scrollShift(readLayerRules({ depth }, CONTENT), 'exit', at(-100))).toBe(depth * 100);
  }
});

test('a full-scene image covers what is seen of the scene, at any depth', () => {
  fc.assert(
    fc.property(modes, between(-3, 3), places, (mode, depth, place) => {
      const rules = readLayerRules({ depth }, IMAGE);
      const shift = scrollShift(rules, mode, place);
      const room = coverRoom(rules, mode, place);
      const [top, bottom] = seen(place);
      expect(shift - room).toBeLessThanOrEqual(top + 1e-9);
      expect(place.height + shift + room).toBeGreaterThanOrEqual(bottom - 1e-9);
    }),
  );
});

test('a band is never seen to leave its edge', () => {
  fc.assert(
    fc.property(modes, between(-3, 3), places, (mode, depth, place) => {
      const shift = (edge) =>
        scrollShift(readLayerRules({ depth, height: 40, [edge]: 0 }, IMAGE), mode, place);
      const [top, bottom] = seen(place);
      expect(shift('top')).toBeLessThanOrEqual(top + 1e-9);
      expect(place.height + shift('bottom')).toBeGreaterThanOrEqual(bottom - 1e-9);
    }),
  );
});
