import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { pack } from '../support/pack.js';
import { installExample, run } from './app.js';

/** What React and the dev servers say on any page. */
const GREETINGS =
  /Download the React DevTools|^\[(HMR|Fast Refresh|vite)\] (connect|rebuilding|done)/;

const folder = mkdtempSync(join(tmpdir(), 'rps-examples-'));
const sources = {};
let browser;

beforeAll(async () => {
  sources.packed = `file:${pack(folder)}`;
  const commit = (await run('git', ['rev-parse', 'HEAD'])).stdout.trim();
  sources.git = `git+${pathToFileURL('.')}#${commit}`;
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

const REACT_18 = {
  dependencies: { react: '18.2.0', 'react-dom': '18.2.0' },
  devDependencies: { '@types/react': '18.2', '@types/react-dom': '18.2' },
};

/** The scene is alive, its images have loaded, and its horizon stands still as the page scrolls. */
async function expectWorkingScene(page, title) {
  await page.getByRole('heading', { name: title }).waitFor();
  const scene = page.locator('.rps-scene:visible').first();
  await scene.getByRole('button', { name: 'Pause' }).click();
  await scene.getByRole('button', { name: 'Play' }).waitFor();
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));

  await page.evaluate(() => {
    document.body.style.paddingBottom = '200px';
    scrollTo(0, 200);
  });
  await expect.poll(async () => (await scene.boundingBox()).y).toBe(-200);
  const horizon = scene.locator('.rps-layer').first();
  await expect.poll(async () => (await horizon.boundingBox()).y).toBeCloseTo(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
}

const VISITS = {
  async next(page, response) {
    const html = await response.text();
    expect(html).toMatch(/<img[^>]+fetchPriority="high"[^>]+\/_next\/static\/media\/sky/i);
    await expectWorkingScene(page, 'Updraft');
    await page.getByRole('link', { name: 'Or fly by night' }).click();
    await expectWorkingScene(page, 'After dark');
    await page.reload();
    await expectWorkingScene(page, 'After dark');
  },
  vite: (page) => expectWorkingScene(page, 'Leeward'),
};

describe.for([
  ['Vite, React 19, packed', 'vite', 'packed'],
  ['Vite, React 18.2, packed', 'vite', 'packed', REACT_18],
  ['Next.js, React 19, packed', 'next', 'packed'],
  ['Vite, React 19, from a git URL', 'vite', 'git'],
])('%s', ([, name, source, react]) => {
  let app;
  beforeAll(async () => {
    const dependencies = { ...react?.dependencies, 'react-parallax-scene': sources[source] };
    app = await installExample(name, folder, { ...react, dependencies });
  });

  test.for(['dev', 'start'])('npm run %s: it works, with no console message', async (script) => {
    const messages = [];
    if (script === 'start') await app.run('npm', 'run', 'build');
    const origin = await app.serve(script, (text) => messages.push(text));
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(300_000);
    page.on(
      'console',
      (message) => GREETINGS.test(message.text()) || messages.push(message.text()),
    );
    page.on('pageerror', (error) => messages.push(error.message));
    await VISITS[name](page, await page.goto(origin));
    expect(messages).toEqual([]);
  });

  test.runIf(react)('it renders on a server, with no console message', async () => {
    await app.run('npx', 'vite', 'build', '--ssr', 'src/App.tsx', '--outDir', 'server');
    const script = `import { createElement, version } from 'react';
      import { renderToString } from 'react-dom/server';
      import { App } from './server/App.js';
      console.log(version, renderToString(createElement(App)));`;
    const { stdout, stderr } = await app.run('node', '--input-type=module', '-e', script);
    expect(stdout).toMatch(/^18\.2\.0 <main>.*fetchpriority="high".*inert=/s);
    expect(stderr).toBe('');
  });
});
