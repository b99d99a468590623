import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copiesToCover, tileEdges, wrapOffset } from '../../src/model/ring.js';
import { runNear, slotAt, slotStart } from '../../src/model/slots.js';
import { periodEdges, tileInSlot } from '../../src/model/ring.js';
import { apart, between } from './support.js';

const widths = fc.array(between(1, 3000), { minLength: 1, maxLength: 12 });
const offsets = fc.oneof(between(-1e4, 1e4), between(-1e12, 1e12), fc.integer());
const views = between(1, 5120);

test('an offset wraps into the period before the view and keeps its phase', () => {
  fc.assert(
    fc.property(offsets, between(1, 1e4), (offset, period) => {
      const wrapped = wrapOffset(offset, period);
      expect(wrapped).toBeLessThanOrEqual(0);
      expect(wrapped).toBeGreaterThan(-period);
      expect(apart(wrapped, offset, period)).toBeLessThan(1e-3);
    }),
  );
});

test('the copies cover any view at any offset', () => {
  fc.assert(
    fc.property(widths, offsets, views, (sizes, offset, view) => {
      const period = tileEdges(sizes).at(-1);
      const end = wrapOffset(offset, period) + copiesToCover(view, period) * period;
      expect(end).toBeGreaterThanOrEqual(view - 1e-6);
    }),
  );
});

test('each tile starts where the one before ends, across the wrap and both ways', () => {
  fc.assert(
    fc.property(
      widths,
      fc.integer({ min: -500, max: 500 }),
      fc.boolean(),
      (sizes, slot, mirror) => {
        const edges = periodEdges(sizes, mirror);
        const width = sizes[tileInSlot(slot, sizes.length, mirror)];
        expect(slotStart(edges, slot) + width).toBeCloseTo(slotStart(edges, slot + 1), 6);
      },
    ),
  );
});

test('every position is in exactly one slot', () => {
  fc.assert(
    fc.property(widths, offsets, (sizes, position) => {
      const edges = tileEdges(sizes);
      const slot = slotAt(edges, position);
      expect(slotStart(edges, slot)).toBeLessThanOrEqual(position);
      expect(slotStart(edges, slot + 1)).toBeGreaterThan(position);
    }),
  );
});

test('a mirrored ring runs forth and back', () => {
  const order = Array.from({ length: 8 }, (_, slot) => tileInSlot(slot - 1, 3, true));
  expect(order).toEqual([0, 0, 1, 2, 2, 1, 0, 0]);
});

test('the mounted run of a long ring covers the view, and little more', () => {
  const many = fc.array(between(20, 400), { minLength: 50, maxLength: 200 });
  fc.assert(
    fc.property(many, between(0, 1), between(100, 5120), (sizes, share, view) => {
      const edges = tileEdges(sizes);
      const phase = share * edges.at(-1);
      const { first, last, from, to } = runNear(edges, phase, view);
      const [start, end] = [slotStart(edges, first), slotStart(edges, last + 1)];
      expect(from).toBeLessThanOrEqual(phase + 1e-6);
      expect(to).toBeGreaterThanOrEqual(phase - 1e-6);
      expect(start).toBeLessThanOrEqual(from);
      expect(end).toBeGreaterThanOrEqual(to + view);
      expect(end - start).toBeLessThanOrEqual(2.5 * view + 800);
    }),
  );
});
