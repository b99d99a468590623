import { describe, expect } from 'vitest';
import { expectWorkingScene, testExample } from './test-example.js';

describe('Next.js', () => {
  testExample('next', async (page, response) => {
    const html = await response.text();
    expect(html).toMatch(/<img[^>]+fetchPriority="high"[^>]+\/_next\/static\/media\/sky/i);
    await expectWorkingScene(page, 'Updraft');
    await page.getByRole('link', { name: 'Or fly by night' }).click();
    await expectWorkingScene(page, 'After dark');
    await page.reload();
    await expectWorkingScene(page, 'After dark');
  });
});

describe('Astro', () => {
  testExample('astro', async (page, response) => {
    expect(await response.text()).toMatch(/class="rps-scene.*<svg.*Understory/s);
    await expectWorkingScene(page, 'Understory');
  });
});

describe('React Router', () => {
  testExample('react-router', async (page, response) => {
    expect(await response.text()).toMatch(/class="rps-scene.*<svg.*Sleeper/s);
    await expectWorkingScene(page, 'Sleeper');
    await page.getByRole('link', { name: 'See where you wake' }).click();
    await expectWorkingScene(page, 'The coast');
  });
});
