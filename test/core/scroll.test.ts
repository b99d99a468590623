import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTrack } from '../../src/model/keyframes.js';
import { layerRoom } from '../../src/model/layer-room.js';
import { readLayerRules } from '../../src/model/layer-rules.js';
import { layerTracks } from '../../src/model/layer-tracks.js';
import { sharePlayed, valueAt } from '../../src/model/progress.js';
import { progressOf, withinReach } from '../../src/model/reach.js';
import { offsetToReveal } from '../../src/model/reveal.js';
import { VIEW } from '../../src/model/room.js';
import { readSceneRules } from '../../src/model/scene-rules.js';
import { between, IMAGE } from './support.js';

const placeAt = ({ top, height, viewHeight }) => ({
  offset: -top,
  size: height,
  view: viewHeight,
  direction: 1,
});

const scrollProgress = (scroll, place) =>
  progressOf(readSceneRules({ scroll }).timeline, placeAt(place));

function scrollShift(rules, scroll, place) {
  const scene = readSceneRules({ scroll });
  const shifts = layerTracks(rules, scene).depth.map((track) =>
    valueAt(track, sharePlayed(track, scene.timeline, placeAt(place))),
  );
  return Math.round(shifts.reduce((sum, shift) => sum + shift, 0) * 1e6) / 1e6 + 0;
}

/** The room is CSS, which with sizes in pixels is plain arithmetic. */
function coverRoom(rules, scroll, { height, viewHeight }) {
  const scene = readSceneRules({ scroll });
  const [terms] = layerRoom(rules, scene, layerTracks(rules, scene), {
    x: '0px',
    y: `${height}px`,
  }).y;
  const sum = [0, ...terms].join('+').replaceAll(VIEW.y, viewHeight).replaceAll('px', '');
  return new Function('max', `return ${sum}`)(Math.max);
}

const CONTENT = { tiles: [], listed: false };
const at = (top) => ({ top, height: 400, viewHeight: 1000 });
const modes = fc.constantFrom('exit', 'cover', 'enter');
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
      expect(shift - room).toBeLessThanOrEqual(top + 1e-3);
      expect(place.height + shift + room).toBeGreaterThanOrEqual(bottom - 1e-3);
    }),
  );
});

test('a band is never seen to leave its edge', () => {
  fc.assert(
    fc.property(modes, between(-3, 3), places, (mode, depth, place) => {
      const shift = (edge) =>
        scrollShift(readLayerRules({ depth, height: 40, [edge]: 0 }, IMAGE), mode, place);
      const [top, bottom] = seen(place);
      expect(shift('top')).toBeLessThanOrEqual(top + 1e-3);
      expect(place.height + shift('bottom')).toBeGreaterThanOrEqual(bottom - 1e-3);
    }),
  );
});

test('"enter" is done once all of the scene is in, or it fills the view', () => {
  const rules = readLayerRules({ depth: 0.5 }, IMAGE);
  const tops = [1000, 800, 600, -100];
  expect(tops.map((top) => scrollProgress('enter', at(top)))).toEqual([0, 0.5, 1, 1]);
  expect(tops.map((top) => scrollShift(rules, 'enter', at(top)))).toEqual([-200, -100, 0, 0]);
  expect(scrollProgress('enter', { top: 0, height: 3000, viewHeight: 1000 })).toBe(1);
});

test('from anywhere in a story, one step reveals a chapter that fades and slides', () => {
  const scene = readSceneRules({ scroll: 'pin' });
  const target = { start: { x: 400, y: 300 }, size: { x: 100, y: 20 }, scene: { x: 900, y: 600 } };
  fc.assert(
    fc.property(between(0, 0.7), between(-500, 2500), (from, offset) => {
      const props = { range: [from, from + 0.3], opacity: [0, 1, 1, 0], x: [2000, 0, 0, -2000] };
      const { keyframes } = layerTracks(readLayerRules(props, CONTENT), scene);
      const place = { offset, size: 2000, view: 600, direction: 1 };
      const valuesAt = (at) =>
        keyframes.map((track) =>
          valueAt(track, sharePlayed(track, scene.timeline, { ...place, offset: at })),
        );
      const drawn = { ...target, start: { x: 400 + valuesAt(offset)[0], y: 300 } };
      const [x, opacity] = valuesAt(offsetToReveal(drawn, 0.9, keyframes, scene.timeline, place));
      expect([Math.abs(x) < 400, opacity >= 0.9]).toEqual([true, true]);
    }),
  );
});

test('however little of a range can be reached, keyframes come to rest within it, and do not run backward', () => {
  const stops = fc.constantFrom([0, 1], [1, 0], [0, 1, 1, 0], [1, 0, 1], [0.5, 1.5]);
  const share = fc.integer({ min: -4, max: 24 }).map((step) => step / 20);
  const ranges = fc.constantFrom([0, 1], [0, 0.3], [0.6, 0.9]);
  fc.assert(
    fc.property(modes, stops, ranges, share, share, (scroll, values, range, one, other) => {
      const { timeline } = readSceneRules({ scroll });
      const reach = [one, other].toSorted((a, b) => a - b).map((each) => each * 1400 - 1000);
      const place = { size: 400, view: 1000, direction: 1, reach, offset: reach[0] };
      const track = withinReach(readTrack('scale', values, { range })[0], timeline, place, true);
      const shares = Array.from({ length: 401 }, (_, step) =>
        sharePlayed(track, timeline, {
          ...place,
          offset: reach[0] + ((reach[1] - reach[0]) * step) / 400,
        }),
      );
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(Math.min(...shares.map((each) => Math.abs(valueAt(track, each) - 1)))).toBeLessThan(
        0.03,
      );
    }),
  );
});
