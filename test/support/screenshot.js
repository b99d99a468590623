import sharp from 'sharp';

const sessions = new WeakMap();

/** One DevTools session for each Playwright page. */
export function sessionOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/**
 * What a Playwright page shows, as RGBA: the whole view, or a rectangle of the page. Playwright's own
 * screenshot spends most of its time on making the file small.
 */
export async function screenshot(page, clip) {
  const session = await sessionOf(page);
  const shot = await session.send('Page.captureScreenshot', {
    optimizeForSpeed: true,
    clip: clip && { ...clip, scale: 1 },
  });
  const png = Buffer.from(shot.data, 'base64');
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
