// Serves storybook-static from a sub-path, as GitHub Pages would, and visits it in a browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { preview } from 'vite';
import { launchChromium } from './chromium.js';

const BASE = '/some/sub-path/';
const DRAWN = '.rps-scene, .rps-parallax, .rps-background, canvas, iframe';
const SOURCES = 'node_modules/.cache/shown-source';

const listed = Object.values(JSON.parse(readFileSync('storybook-static/index.json')).entries);
const docs = listed.filter(({ type }) => type === 'docs');
// A story without the tag is a copy of another, for a docs page to show.
const stories = listed.filter(({ type, tags }) => type === 'story' && tags.includes('test'));
const titles = [...new Set(stories.map(({ title }) => title))];
const server = await preview({
  configFile: false,
  appType: 'mpa',
  base: BASE,
  build: { outDir: 'storybook-static' },
  preview: { host: '127.0.0.1', port: 0 },
});
const [site] = server.resolvedUrls.local;
const browser = await launchChromium();

const problems = [];
const report = (page, problem) => problems.push(`${page.url().replace(site, '')}: ${problem}`);

/** Opens a tab, and does checks in it until none is left. */
async function workThrough(checks) {
  // Under this name Storybook does not wait for a story's animations to end.
  const page = await browser.newPage({ userAgent: 'StorybookTestRunner' });
  await page.addInitScript(watchStories);
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => report(page, error));
  page.on('console', (message) => message.type() === 'error' && report(page, message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(site)) report(page, `${url} is outside the site`);
  });
  while (checks.length) {
    const check = checks.shift();
    // Still scenes keep a slow machine free for the checks.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await check(page);
  }
}

async function checkOpening(page) {
  await page.goto(site);
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.getByRole('link', { name: 'Hold my sunset' }).click();
  await story.locator('#snooze:target').waitFor();
}

/** Runs in the page: keeps Storybook's account of each story that it finishes. */
function watchStories() {
  window.finished = {};
  let channel;
  Object.defineProperty(window, '__STORYBOOK_ADDONS_CHANNEL__', {
    get: () => channel,
    set(next) {
      channel = next;
      channel?.on('storyFinished', (result) => (window.finished[result.storyId] = result));
    },
  });
  // With no GPU, a canvas that is drawn in every frame leaves no time for axe.
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...options) {
    const context = getContext.apply(this, options);
    context?.enable?.(context.RASTERIZER_DISCARD);
    return context;
  };
}

/** Shows the stories of one file in turn. Storybook runs axe on each. */
async function checkStories(page, title) {
  // A moving scene has its Pause button.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  for (const [index, { id }] of stories.filter((story) => story.title === title).entries()) {
    if (!index) await page.goto(`${site}iframe.html?id=${id}`);
    else
      await page.evaluate(
        (storyId) =>
          window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', {
            storyId,
            viewMode: 'story',
          }),
        id,
      );
    await page.waitForFunction((storyId) => storyId in window.finished, id, { polling: 50 });
    const failures = await page.evaluate((storyId) => {
      const { status, reporters } = window.finished[storyId];
      const { error, violations = [] } = reporters.find(({ type }) => type === 'a11y')?.result ?? {
        error: 'axe did not run',
      };
      const found = violations.flatMap(({ id: rule, nodes }) =>
        nodes.map(({ html }) => `${rule}: ${html}`),
      );
      if (error) return [String(error)];
      return found.length || status === 'success' ? found : ['it failed to render'];
    }, id);
    for (const failure of failures) problems.push(`${id}: ${failure}`);
    await page.locator(`#storybook-root :is(${DRAWN})`).first().waitFor();
  }
  await page.waitForLoadState('networkidle');
}

async function checkDocs(page, { id }) {
  await page.goto(`${site}iframe.html?viewMode=docs&id=${id}`);
  const rows = page.locator('#storybook-docs .docblock-argstable-body tr:has(td:nth-child(3))');
  await rows.first().waitFor();
  const props = await rows.evaluateAll((all) =>
    all.map(({ cells }) => [
      cells[0].innerText,
      !!cells[1].querySelector(':scope > :nth-child(2)'),
    ]),
  );
  for (const [name, isDescribed] of props) {
    if (!isDescribed) report(page, `${name} lacks a description or a type`);
  }

  const toggles = page.locator('#storybook-docs').getByText('Show code');
  const count = await toggles.count();
  for (let index = 0; index < count; index++) {
    await toggles.first().click();
    const code = page.locator('.sbdocs-preview pre.prismjs', { hasText: 'import' }).nth(index);
    writeFileSync(`${SOURCES}/${id}-${index}.tsx`, await code.textContent());
  }
}

async function checkControls(page) {
  await page.goto(`${site}iframe.html?viewMode=docs&id=components-parallaxscene--docs`);
  await page.getByText('Show code').first().click();
  await page.locator('textarea[name=height]').fill('333px');
  await page.locator('pre', { hasText: 'height="333px"' }).first().waitFor();
  await page.locator('.docs-story [style*="height: 333px"]').first().waitFor();
}

async function checkHeldPause(page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(`${site}iframe.html?id=components-parallaxscene--travel&args=paused:!true`);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
}

async function checkAnchor(page) {
  await page.goto(`${site}?path=/docs/components-layer--docs#marquee`);
  const docs = page.frameLocator('#storybook-preview-iframe');
  await docs.locator('.docs-story img[alt^="A lighthouse"]').waitFor({ state: 'attached' });
  await docs.locator('#marquee').evaluate(async (heading) => {
    const deadline = Date.now() + 20_000;
    while (Math.abs(heading.getBoundingClientRect().top) > 60) {
      if (Date.now() > deadline) throw new Error('A link to a story lands elsewhere.');
      await new Promise(requestAnimationFrame);
    }
  });
}

async function checkCodePanel(page) {
  await page.goto(`${site}?path=/story/webgl-scenes--living-clouds`);
  await page.getByRole('tab', { name: 'Code' }).click();
  const code = page.locator('pre.prismjs', { hasText: 'export function' });
  writeFileSync(`${SOURCES}/code-panel.tsx`, await code.textContent());
}

/** The source that the docs pages show must compile as it is. */
function checkSources() {
  const config = { extends: resolve('tsconfig.json'), include: ['*.tsx'], exclude: [] };
  writeFileSync(`${SOURCES}/tsconfig.json`, JSON.stringify(config));
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', SOURCES], {
    stdio: 'inherit',
  });
}

rmSync(SOURCES, { recursive: true, force: true });
mkdirSync(SOURCES, { recursive: true });
writeFileSync(`${SOURCES}/package.json`, '{ "type": "module" }');
const visit = (name, check) => (page) => {
  console.log(name);
  return check(page);
};
const visits = [
  ...docs.map((entry) => visit(entry.id, (page) => checkDocs(page, entry))),
  ...titles.map((title) => visit(title, (page) => checkStories(page, title))),
];
try {
  const checks = [
    checkOpening,
    checkControls,
    checkHeldPause,
    checkAnchor,
    checkCodePanel,
    ...visits,
  ];
  await Promise.all([workThrough(checks), workThrough(checks)]);
} finally {
  await browser.close();
  await server.close();
}
assert.deepEqual(problems, []);
checkSources();
console.log(`All ${docs.length} docs pages and ${stories.length} stories work from ${BASE}`);
