import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLayerRules } from '../../src/core/layer-rules.js';
import { layerRoom, layerTracks } from '../../src/core/layer-tracks.js';
import { advancePlayhead, createPlayhead, drawnProgress } from '../../src/core/playhead.js';
import { readSceneRules } from '../../src/core/scene-rules.js';
import { progressOf } from '../../src/core/timeline.js';
import { valueAt } from '../../src/core/track.js';
import { between, IMAGE } from './support.js';

const playheadAt = ({ top, height, viewHeight }) =>
  Object.assign(createPlayhead(), { offset: -top, size: height, view: viewHeight });

const scrollProgress = (scroll, place) =>
  progressOf(readSceneRules({ scroll }).timeline, playheadAt(place));

function shiftAt(rules, scroll, playhead) {
  const scene = readSceneRules({ scroll });
  const shifts = layerTracks(rules, scene).camera.map((track) =>
    valueAt(track, drawnProgress(track, scene.timeline, playhead)),
  );
  return Math.round(shifts.reduce((sum, shift) => sum + shift, 0) * 1e6) / 1e6 + 0;
}
const scrollShift = (rules, scroll, place) => shiftAt(rules, scroll, playheadAt(place));

/** The room is CSS, which with sizes in pixels is plain arithmetic. */
function coverRoom(rules, scroll, { height, viewHeight }) {
  const scene = readSceneRules({ scroll });
  const sizes = { x: '0px', y: `${height}px`, view: `${viewHeight}px` };
  const [terms] = layerRoom(rules, scene, layerTracks(rules, scene), sizes).y;
  return new Function('max', `return ${[0, ...terms].join('+').replaceAll('px', '')}`)(Math.max);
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

test('a held picture stays where it is, and catches up with no jump', () => {
  const rules = readLayerRules({ depth: 0.5 }, IMAGE);
  const playhead = playheadAt(at(-100));
  const shiftAfter = (offset, isHeld, now) => {
    advancePlayhead(Object.assign(playhead, { offset }), isHeld, now);
    return shiftAt(rules, 'exit', playhead);
  };
  expect([shiftAfter(100, true, 0), shiftAfter(300, true, 1000)]).toEqual([50, 50]);
  const shifts = [2000, 2016, 2300, 2600].map((now) => shiftAfter(300, false, now));
  expect(shifts).toEqual([50, expect.closeTo(58, 0), expect.closeTo(137.5, 1), 150]);
});

test('a held picture shows no gap, wherever the page goes next', () => {
  fc.assert(
    fc.property(modes, between(0, 1), places, between(0, 1), (mode, depth, place, share) => {
      const rules = readLayerRules({ depth }, IMAGE);
      const playhead = playheadAt(place);
      advancePlayhead(playhead, true, 0);
      const later = { ...place, top: place.viewHeight - share * (place.viewHeight + place.height) };
      advancePlayhead(Object.assign(playhead, { offset: -later.top }), true, 1);
      const shift = shiftAt(rules, mode, playhead);
      const room = coverRoom(rules, mode, later);
      const [top, bottom] = seen(later);
      expect(shift - room).toBeLessThanOrEqual(top + 1e-3);
      expect(place.height + shift + room).toBeGreaterThanOrEqual(bottom - 1e-3);
    }),
  );
});
