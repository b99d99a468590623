import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { installExample } from './app.js';

/** What React and the dev servers say on any page. */
const GREETINGS =
  /Download the React DevTools|^\[(HMR|Fast Refresh|vite)\] (connect|rebuilding|done)/;

/** The scene is alive, its images have loaded, and its horizon stands still as the page scrolls. */
export async function expectWorkingScene(page, title) {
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

/**
 * Installs an example, with the packed package unless `packages` names another, and tests that `visit`
 * passes in development and in production. What it returns holds the `app`, for further tests.
 */
export function testExample(name, visit, packages = {}) {
  const installed = { app: undefined };
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'rps-examples-'));
    const dependencies = {
      'react-parallax-scene': `file:${process.env.PACKED}`,
      ...packages.dependencies,
    };
    installed.app = await installExample(name, folder, { ...packages, dependencies });
    return () => rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  test.for(['dev', 'start'])('npm run %s: it works, with no console message', async (script) => {
    const { app } = installed;
    const messages = [];
    if (script === 'start') await app.run('npm', 'run', 'build');
    const origin = await app.serve(script, (text) => messages.push(text));
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
    page.setDefaultTimeout(300_000);
    page.on(
      'console',
      (message) => GREETINGS.test(message.text()) || messages.push(message.text()),
    );
    page.on('pageerror', (error) => messages.push(error.message));
    await visit(page, await page.goto(origin));
    expect(messages).toEqual([]);
  });

  return installed;
}
