import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileNamesOf } from '../code/file-names.js';
import { toJsx } from '../code/to-jsx.js';
import { depthOf } from '../fields/defaults.js';
import { dragBox, keepShape } from '../model/box.js';
import { moveTo, offArtboard, withHidden } from '../model/edits.js';
import {
  pointsOf,
  readTrack,
  withAnotherStop,
  withoutStop,
  withPoint,
  writeTrack,
} from '../model/keyframes.js';
import { createLayer, createScene, isHiddenOn } from '../model/scene.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

test('a moved layer takes the depth of its new place', () => {
  const layers = ['Sky', 'Mountains', 'Hills', 'Forest'].map((kind) => createLayer(kind));
  check(fc.nat(3), fc.nat(3), (from, to) => {
    const moved = moveTo(layers, layers[from].id, to);
    expect(moved[to].id).toBe(layers[from].id);
    expect(moved.map(depthOf)).toEqual([1, 0.8, 0.5, 0.3]);
  });
});

test('the eye for one screen changes it and those narrower, and outlasts hiding the layer everywhere', () => {
  const screens = [undefined, 'tablet', 'phone'];
  const statesOf = (layer) => screens.map((screen) => isHiddenOn(layer, screen));
  check(fc.array(fc.tuple(fc.constantFrom(1, 2), fc.boolean())), (clicks) => {
    let layer = createLayer('Hills');
    const expected = [false, false, false];
    for (const [from, hidden] of clicks) {
      layer = withHidden(layer, hidden, { screen: screens[from], isOnlyHere: true });
      expect(statesOf(layer)).toEqual(expected.fill(hidden, from));
      const everywhere = withHidden(layer, true, {});
      expect(statesOf(everywhere)).toEqual([true, true, true]);
      expect(statesOf(withHidden(everywhere, false, {}))).toEqual(expected);
    }
  });
});

test('a layer leaves the artboard at its size on every screen', () => {
  const layer = { ...createLayer('Hills', { artboard: true, top: 100 }), phone: { top: 300 } };
  const { props, phone } = offArtboard(layer, { width: 2000, height: 1000 });
  expect([props, phone]).toEqual([{ artboard: false, top: '10%' }, { top: '30%' }]);
});

test('a shared prop is written if any screen needs it', async () => {
  const layer = {
    ...createLayer('Headline', { boost: 1, once: true }),
    phone: { drift: 30, scale: [1, 2] },
  };
  const still = { ...createLayer('Headline', { repeat: false }), phone: { drift: 30 } };
  expect(await toJsx(createScene('', {}, [layer, still]))).toMatch(
    /boost=\{1\}\s+once.*repeat=\{false\}/s,
  );
});

describe('a dragged box', () => {
  const parent = { width: 1000, height: 500 };
  const box = { left: 200, top: 100, width: 300, height: 200 };
  const offset = fc.integer({ min: -150, max: 150 });
  const side = fc.constantFrom(-1, 0, 1);
  const anchors = fc.constantFrom(
    { left: '20%', width: '30%', top: '20%', height: '40%' },
    { right: '50%', width: '30%', bottom: '40%', height: '40%' },
    { left: '20%', right: '50%', top: '20%', bottom: '40%' },
  );

  /** The two edges on one axis, as CSS lays them out. */
  function edges(start, end, size, room) {
    const [from, to, length] = [start, end, size].map((value) => (parseFloat(value) * room) / 100);
    const first = start === undefined ? room - to - length : from;
    return [first, size === undefined ? room - to : first + length].map(Math.round);
  }

  test('has the held edges under the pointer and the others where they were, by the same props', () => {
    check(anchors, side, side, offset, offset, (props, x, y, dx, dy) => {
      const next = { ...props, ...dragBox({ props, box, parent }, { x, y }, { x: dx, y: dy }) };
      const shift = (grip, edge, by) => (grip === edge || (!x && !y) ? by : 0);
      expect(Object.keys(next)).toEqual(Object.keys(props));
      expect(edges(next.left, next.right, next.width, 1000)).toEqual([
        200 + shift(x, -1, dx),
        500 + shift(x, 1, dx),
      ]);
      expect(edges(next.top, next.bottom, next.height, 500)).toEqual([
        100 + shift(y, -1, dy),
        300 + shift(y, 1, dy),
      ]);
    });
  });

  test('is written in the pixels of its artboard, snaps to an edge, and cannot turn inside out', () => {
    const placed = {
      props: { left: 400, width: 600, top: 200, height: 400 },
      box,
      parent,
      artboard: { width: 2000, height: 1000 },
    };
    expect(dragBox(placed, { x: 0, y: 0 }, { x: -196, y: 50 }, 6)).toEqual({ left: 0, top: 300 });
    expect(dragBox(placed, { x: 1, y: 0 }, { x: -900, y: 0 })).toEqual({ left: 400, width: 8 });
  });

  test('can keep its shape', () => {
    check(offset, offset, (x, y) => {
      const by = keepShape(box, { x: 1, y: -1 }, { x, y });
      expect((box.width + by.x) / (box.height - by.y)).toBeCloseTo(1.5);
    });
  });
});

describe('keyframes', () => {
  test('are written in their shortest form', () => {
    const two = withAnotherStop(readTrack(4));
    expect(writeTrack(two)).toEqual([4, 4]);
    expect(writeTrack(withoutStop(two, 0))).toBe(4);
    const moved = withPoint(readTrack([0, 1, 0]), 1, 0.2);
    expect(writeTrack(moved)).toEqual({ values: [0, 1, 0], at: [0, 0.2, 1] });
    expect(writeTrack(withPoint(moved, 1, 0.5))).toEqual([0, 1, 0]);
  });

  test('keep one point for each stop, in order, through any edits', () => {
    const edit = fc.tuple(fc.nat(2), fc.nat(9), fc.double({ min: -1, max: 2, noNaN: true }));
    check(fc.array(edit), (edits) => {
      let track = readTrack([0, 1]);
      for (const [kind, place, point] of edits) {
        const index = place % track.values.length;
        if (kind === 0 || track.values.length === 1) track = withAnotherStop(track);
        else
          track =
            kind === 1
              ? withoutStop(track, index)
              : withPoint(track, index, Math.round(point * 1000) / 1000);
        track = readTrack(writeTrack(track));
        if (track.values.length === 1) continue;
        expect(pointsOf(track)).toHaveLength(track.values.length);
        expect(pointsOf(track)).toEqual(pointsOf(track).toSorted((a, b) => a - b));
      }
    });
  });
});

test('any names give distinct files that stay in their folder and survive a URL', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('a.png', 'A.PNG', 'a-2.png', '../a.png', '..', 'a b@2x.png', '#?%'),
  );
  check(fc.array(name), (names) => {
    const assets = names.map((text, id) => ({ id, name: text, blob: new Blob() }));
    const files = [...fileNamesOf(assets).values()];
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length);
    for (const file of files) {
      expect(decodeURI(new URL(encodeURI(`/art/${file}`), 'http://localhost').pathname)).toBe(
        `/art/${file}`,
      );
      expect([file, encodeURIComponent(file)]).toContain(encodeURI(file));
      expect(file).not.toMatch(/^\.|[/\\]/);
    }
  });
});
