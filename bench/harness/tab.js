import { VIEW } from '../pages/scene.js';

/**
 * Opens an address in a renderer process of its own, waits for its images, and gives `visit` the
 * Playwright page with a DevTools session. `before` runs ahead of the navigation.
 */
export async function withTab(browser, url, visit, { before, ...contextOptions } = {}) {
  const context = await browser.newContext({ viewport: VIEW, ...contextOptions });
  try {
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const tab = { browser, page, devtools: await context.newCDPSession(page) };
    await before?.(tab);
    await page.goto(url, { timeout: 120_000 });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
      const eager = [...document.images].filter(({ loading }) => loading !== 'lazy');
      await Promise.allSettled(eager.map((image) => image.decode()));
    });
    const result = errors.length ? undefined : await visit(tab);
    if (errors.length) throw new Error(`${url} failed`, { cause: errors[0] });
    return result;
  } finally {
    await context.close();
  }
}
