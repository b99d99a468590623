import { expect, test } from 'vitest';
import { weigh, MAIN_IMPORT } from '../../scripts/size.js';

test('the components do not grow, and bring no warning text or optional peer', async () => {
  const { gzipped, code, imports } = await weigh(MAIN_IMPORT);
  // A ceiling just above today's size. The target of 9.5 kB is not met: see docs/performance.md.
  expect(gzipped).toBeLessThan(20_000);
  expect(code).not.toMatch(/is ignored|Use a |outside a scene|could not load/);
  expect(imports.toSorted()).toEqual(['react', 'react/jsx-runtime']);
});

test('an app gets only what it imports', async () => {
  const filesOf = async (names) =>
    (await weigh(`export { ${names} } from 'react-parallax-scene';`)).files.join('\n');
  expect(await filesOf('ParallaxScene, Layer')).not.toMatch(/clouds|SceneControls/i);
  expect(await filesOf('useTilt')).not.toMatch(/\/dom\/|\/art\/|stage/);
});
