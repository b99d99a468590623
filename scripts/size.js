// Measures what an app's production bundle gains from the package: `npm run size`.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';

/** The most gzipped bytes that each import from the main entry may add. */
export const BUDGETS = {
  'ParallaxScene, Layer': 17_000,
  'ParallaxScene, Layer, Clouds, SceneControls': 19_500,
  Parallax: 4000,
  ParallaxBackground: 5000,
};

export const MAIN_IMPORT =
  "export { ParallaxScene, Layer, Clouds, SceneControls } from 'react-parallax-scene';";

export const BOTH_RENDERERS =
  "export * from 'react-parallax-scene'; export * as three from 'react-parallax-scene/three';";

/** Bundles some source as an app would, minified and without the peers. */
export async function weigh(source) {
  const [{ code, modules, imports }] = await bundle(source, {
    external: /^(react|three|@react-three)(\/|$)/,
    preserveEntrySignatures: 'strict',
  });
  const files = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  return { code, files, imports, gzipped: gzipSync(code, { level: 9 }).length };
}

export const weighImport = (names) => weigh(`export { ${names} } from 'react-parallax-scene';`);

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2).padStart(6)} kB`;

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const imports = {
    MountainDusk: "export { MountainDusk } from 'react-parallax-scene/scenery';",
    'Everything in the main entry': "export * from 'react-parallax-scene';",
    'Everything in the main entry and /three': BOTH_RENDERERS,
    'Everything in /three': "export * from 'react-parallax-scene/three';",
  };
  for (const [name, source] of Object.entries(imports)) {
    console.log(`${kilobytes((await weigh(source)).gzipped)}  ${name}`);
  }
  for (const [names, budget] of Object.entries(BUDGETS)) {
    const { gzipped } = await weighImport(names);
    const verdict = gzipped <= budget ? 'within' : 'OVER';
    console.log(`${kilobytes(gzipped)}  ${names}: ${verdict} its budget of ${budget / 1000} kB`);
  }
}
