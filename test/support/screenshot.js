import sharp from 'sharp';

const sessions = new WeakMap();

/** Playwright's own screenshot spends most of its time on making the file small. */
async function quickScreenshot(page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const options = { optimizeForSpeed: true };
  return Buffer.from(
    (await sessions.get(page).send('Page.captureScreenshot', options)).data,
    'base64',
  );
}

/** What a Playwright page shows, as RGBA: the whole view, or a rectangle of it. */
export async function screenshot(page, clip) {
  const png = await (clip ? page.screenshot({ clip }) : quickScreenshot(page));
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
