import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCssValue } from '../../src/model/css-text.js';
import { readLayerRules } from '../../src/model/layer-rules.js';
import { readSceneRules } from '../../src/model/scene-rules.js';
import { MAX_TILES, readTiles } from '../../src/model/content.js';
import { addLayer, IMAGE, run, worldOf } from './support.js';

test.each([
  [{}, false, ''],
  [{}, true, 'x'],
  [{ drift: 0 }, false, 'x'],
  [{ drift: { y: 5 } }, false, 'y'],
  [{ drift: { x: 0, y: 5 } }, false, 'xy'],
  [{ drift: { y: 5 } }, true, 'x'],
  [{ drift: 5, repeat: false }, true, ''],
  [{ repeat: 'both' }, false, 'xy'],
])('%j with tiles: %s repeats on "%s"', (props, listed, axes) => {
  const rules = readLayerRules(props, { ...IMAGE, listed });
  expect(['x', 'y'].filter((axis) => rules[axis].repeats).join('')).toBe(axes);
});

test('a bare number means x for speeds, and both axes for factors', () => {
  expect(readSceneRules({ velocity: 5, steer: 7, sway: 9, pointer: true })).toMatchObject({
    velocity: { x: 5, y: 0 },
    steer: { x: 7, y: 0 },
    sway: { x: 9, y: 9 },
  });
  const { x, y } = readLayerRules({ rate: 2, overscan: 1.5 }, IMAGE);
  expect([x.rate, y.rate, x.overscan, y.overscan]).toEqual([2, 2, 1.5, 1.5]);
});

test('an axis left out of a factor keeps its default', () => {
  expect(readSceneRules({ sway: { y: 0 }, tilt: true }).sway).toEqual({ x: 24, y: 0 });
  const { x, y } = readLayerRules({ depth: 0.25, rate: { y: -1 }, overscan: { x: 2 } }, IMAGE);
  expect([x.rate, y.rate, x.overscan, y.overscan]).toEqual([0.75, -1, 2, 1]);
});

test('positions stay finite whatever the props are', () => {
  const junk = fc.oneof(
    fc.anything(),
    fc.double(),
    fc.record({ x: fc.double(), y: fc.anything() }),
  );
  const props = (names) =>
    fc.record(Object.fromEntries(names.split(' ').map((name) => [name, junk])));
  const layer = props('depth rate drift repeat overscan tileSize top height opacity scale');
  fc.assert(
    fc.property(props('velocity sway steer scroll'), layer, (sceneProps, layerProps) => {
      const world = worldOf({ ...sceneProps, pointer: true, tilt: 'steer' });
      const { x, y } = addLayer(world, layerProps);
      world.pointer.x.target = world.tilt.y.target = 1;
      run(world, 3);
      expect([x.position, y.position, world.camera.x].every(Number.isFinite)).toBe(true);
    }),
  );
});

test('a bad tile keeps the indexes of the others, and too many are refused', () => {
  const contents = readTiles(['a.png', null, { gap: 5 }, { content: 'Hi' }]).map(
    ({ src, space, node }) => src ?? space ?? node,
  );
  expect(contents).toEqual(['a.png', '0px', '5px', 'Hi']);
  expect(readTiles(Array(MAX_TILES).fill('a.png'))).toHaveLength(MAX_TILES);
  expect(readTiles(Array(MAX_TILES + 1).fill('a.png'))).toEqual([]);
});

test.each(['calc(100% - 2rem)', 'var(--höhe, 4px)', 'oklch(70% 0.1 200 / 0.5)', '78% 70%'])(
  '%s is one CSS value',
  (value) => expect(isCssValue(value)).toBe(true),
);

test.each([
  '1px;color:red',
  '1px}a{',
  '"><script>',
  '1px)',
  'calc(1px',
  '1px/*',
  'URL(/a)',
  '\\3b',
])('%s is not', (value) => expect(isCssValue(value)).toBe(false));

test('a bad steer keeps the default, and an axis that is left out of a good one is 0', () => {
  expect(readSceneRules({ steer: '300' }).steer).toEqual({ x: 240, y: 60 });
  expect(readSceneRules({ steer: { y: 5 } }).steer).toEqual({ x: 0, y: 5 });
});
