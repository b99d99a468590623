import { expect, test } from 'vitest';
import { weigh } from '../../scripts/size.js';

const MAIN = "export * from 'react-parallax-scene';";

test('/three adds at most 12 kB to the main entry, which holds none of it', async () => {
  const main = await weigh(MAIN);
  const both = await weigh(`${MAIN} export * as three from 'react-parallax-scene/three';`);
  expect(both.upFront - main.upFront).toBeLessThanOrEqual(12_000);
  expect(main.files.filter((file) => file.includes('/src/three/'))).toEqual([]);
});

test('/three by itself does not grow, and brings no DOM renderer or warning text', async () => {
  const { upFront, files, code } = await weigh("export * from 'react-parallax-scene/three';");
  // A ceiling just above today's size, half of which is the model and inputs that it shares.
  expect(upFront).toBeLessThan(30_700);
  expect(files.filter((file) => /\/render\/\w+\/|DomLayer|\/player\//.test(file))).toEqual([]);
  expect(code).not.toMatch(/is ignored|Use a |could not load/);
});

test('a scene without living clouds does not carry their shader', async () => {
  const { code } = await weigh(
    "export { ParallaxScene, Layer } from 'react-parallax-scene/three';",
  );
  expect(code).toContain('depthMap');
  expect(code).not.toContain('puffs');
});
