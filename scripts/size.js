// Measures what four pages download of the package: `npm run size`.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as React from 'react';
import { ROOT } from './aliases.js';
import { bundle } from './bundle.js';
import { launchChromium } from './chromium.js';
import { pageHtml, serveFiles } from './serve-files.js';

const importOf = (names, entry = '') => `export { ${names} } from 'react-parallax-scene${entry}';`;

/** Each page with what it imports, what it renders, and the most gzipped bytes that it may download. */
export const PAGES = {
  'A `<Parallax>` entrance': {
    source: importOf('Parallax'),
    page: "h(Parallax, { scroll: 'enter', y: [48, 0], opacity: [0, 1], className: 'card' }, 'Text')",
    budget: { upFront: 4500, inAll: 6500 },
  },
  'A `<ParallaxBackground>`': {
    source: importOf('ParallaxBackground'),
    page: "h('section', { style: { height: 400 } }, h(ParallaxBackground, { src: '/photo.svg' }))",
    budget: { upFront: 5500, inAll: 7000 },
  },
  'A scene with an image and a headline': {
    source: importOf('ParallaxScene, Layer'),
    page: `h(ParallaxScene, { height: '100svh' },
      h(Layer, { src: '/photo.svg', depth: 0.8, priority: true }),
      h(Layer, { depth: 0.4, align: 'center' }, h('h1', null, 'Into the wild')))`,
    budget: { upFront: 15_000, inAll: 18_000 },
  },
  "The README's first example": {
    source: importOf('SceneControls') + importOf('MountainDusk', '/scenery'),
    page: `h(MountainDusk, { height: '100svh', seed: 7, pointer: true, tilt: true },
      h('h1', null, 'Into the wild'), h(SceneControls))`,
    budget: { upFront: 27_000, inAll: 40_000 },
  },
};

const gzipped = (chunks) =>
  chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);

/**
 * Bundles some source as an app would, minified and without the peers. `upFront` is what loads with the
 * app, Vite's own helper for `import()` included.
 */
export async function weigh(source, root = ROOT) {
  const chunks = await bundle(source, {
    root,
    external: /^(react|three|@react-three)(\/|$)/,
    preserveEntrySignatures: 'allow-extension',
  });
  const first = new Set([chunks[0]]);
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const filesIn = (list) =>
    list.flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength));
  return {
    chunks,
    code: chunks.map(({ code }) => code).join(''),
    upFront: gzipped([...first]),
    files: filesIn(chunks),
  };
}

const REACT = `
  export { ${Object.keys(React).filter((name) => /^[A-Za-z]+$/.test(name) && name !== 'default')} } from 'react';
  export { jsx, jsxs } from 'react/jsx-runtime';
  export { createRoot } from 'react-dom/client';`;
const IMPORT_MAP = JSON.stringify({
  imports: { react: '/react.js', 'react/jsx-runtime': '/react.js' },
});

const exportsOf = (source) => [...source.matchAll(/\{(.*?)\}/g)].map(([, list]) => list);

/** The chunks that a page fetches while it is scrolled and pointed at. */
async function fetchedBy(browser, react, { source, page, names = exportsOf(source) }, chunks) {
  const site = await serveFiles();
  const { script } = site.addBundle(chunks);
  site.files
    .set('/react.js', react)
    .set('/photo.svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"/>')
    .set(
      '/index.html',
      pageHtml({ script: '/page.js' }).replace(
        '<body',
        `<script type="importmap">${IMPORT_MAP}</script>$&`,
      ),
    )
    .set(
      '/page.js',
      `import { createElement as h, createRoot } from 'react';
      import { ${names} } from '${script}';
      createRoot(root).render(h('main', { style: { paddingBottom: 2000 } }, ${page}));`,
    );
  const tab = await browser.newPage();
  const paths = new Set();
  tab.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await tab.goto(`${site.origin}/index.html`);
  await tab.locator('main>*').first().waitFor({ state: 'attached' });
  await tab.mouse.move(200, 100);
  await tab.mouse.wheel(0, 300);
  await tab.mouse.move(600, 200);
  await tab.waitForLoadState('networkidle');
  await tab.close();
  site.close();
  return chunks.filter(({ fileName }) => paths.has(`/${fileName}`));
}

/** The two sizes of each page. `root` is the checkout whose source stands for the package. */
export async function weighPages(browser, root, pages = PAGES) {
  const [{ code: react }] = await bundle(REACT, { preserveEntrySignatures: 'strict' });
  return Promise.all(
    Object.entries(pages).map(async ([name, page]) => {
      const { chunks, upFront } = await weigh(page.source, root);
      const fetched = await fetchedBy(browser, react, page, chunks);
      return { name, ...page, upFront, inAll: gzipped(fetched), fetched };
    }),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await launchChromium();
  for (const { name, budget, ...sizes } of await weighPages(browser)) {
    const figure = (key) =>
      `${(sizes[key] / 1000).toFixed(2).padStart(5)} kB, ${sizes[key] <= budget[key] ? 'within' : 'OVER'} ${budget[key] / 1000}`;
    console.log(
      `Up front ${figure('upFront').padEnd(22)} In all ${figure('inAll').padEnd(22)} ${name.replaceAll('`', '')}`,
    );
  }
  await browser.close();
}
