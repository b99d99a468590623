import { expect, test } from 'vitest';
import { BOTH_RENDERERS, weigh } from '../../scripts/size.js';

test('/three adds at most 12 kB to the main entry, which holds none of it', async () => {
  const main = await weigh("export * from 'react-parallax-scene';");
  const both = await weigh(BOTH_RENDERERS);
  expect(both.gzipped - main.gzipped).toBeLessThanOrEqual(12_000);
  expect(main.files.filter((file) => file.includes('/src/three/'))).toEqual([]);
});

test('/three by itself does not grow, and brings no DOM renderer or warning text', async () => {
  const { gzipped, files, code } = await weigh("export * from 'react-parallax-scene/three';");
  // A ceiling just above today's size, half of which is the model and inputs that it shares.
  expect(gzipped).toBeLessThan(30_700);
  expect(files.filter((file) => file.includes('/src/dom/'))).toEqual([]);
  expect(code).not.toMatch(/is ignored|Use a |could not load/);
});

test('a scene without living clouds does not carry their shader', async () => {
  const { code } = await weigh(
    "export { ParallaxScene, Layer } from 'react-parallax-scene/three';",
  );
  expect(code).toContain('depthMap');
  expect(code).not.toContain('puffs');
});
