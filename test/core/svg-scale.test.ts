import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaleToCover, scaleToFill } from '../../src/model/svg-scale.js';

const length = fc.double({ min: 40, max: 4000, noNaN: true });
const size = fc.record({ x: length, y: length });
const CENTRED = { x: false, y: false };

/** The share of a size that WebKit fills with a file of that shape. */
function filledShare({ x, y }) {
  const kept = { x: Math.floor(x) / x, y: Math.floor(y) / y };
  const least = Math.min(kept.x, kept.y);
  return { x: least / kept.x, y: least / kept.y };
}

test('a file that is rounded down covers its box once it is scaled, and is enlarged by no more', () => {
  fc.assert(
    fc.property(size, size, (box, shape) => {
      const zoom = Math.max(box.x / shape.x, box.y / shape.y);
      const drawn = { x: shape.x * zoom, y: shape.y * zoom };
      fc.pre([drawn.x, drawn.y].every((side) => side % 1 < 0.97));
      const scale = scaleToCover(box, shape, CENTRED, true);
      for (const axis of ['x', 'y']) {
        const covered = drawn[axis] * filledShare(drawn)[axis] * scale[axis];
        expect(covered).toBeGreaterThan(box[axis] - 0.1);
        if (scale[axis] > 1) expect(covered).toBeLessThan(box[axis] * 1.001);
      }
    }),
  );
});

test('a file that is drawn at whole pixels is left alone', () => {
  for (const roundsDown of [true, false]) {
    const scale = scaleToCover({ x: 24, y: 24 }, { x: 3, y: 3 }, CENTRED, roundsDown);
    expect(scale).toEqual({ x: 1, y: 1 });
  }
});

test('a mirrored tile is stretched to the box that is larger than its cell', () => {
  expect(scaleToFill({ x: 102, y: 400 }, { x: 100, y: 400 })).toEqual({ x: 1.02, y: 1 });
});
