const heldImages = new Map();

/** Run in Node on a test's behalf, for what a page cannot do to itself. */
export const commands = {
  /** A PNG of a rectangle of the test's viewport, as base64. */
  async capture({ page, iframe }, { x, y, width, height }) {
    const frame = await iframe.owner().boundingBox();
    const clip = { x: frame.x + x, y: frame.y + y, width, height };
    return (await page.screenshot({ clip })).toString('base64');
  },
  /** Gives a URL for an SVG data URL, which is not answered until `releaseImage`. */
  async holdImage({ page }, src) {
    const url = `/held-${heldImages.size}.svg`;
    const released = new Promise((resolve) => heldImages.set(url, resolve));
    const body = decodeURIComponent(src.slice(src.indexOf(',') + 1));
    await page.route(`**${url}`, (route) =>
      released.then(() => route.fulfill({ contentType: 'image/svg+xml', body })),
    );
    return url;
  },
  releaseImage: (_, url) => heldImages.get(url)(),
  async moveMouse({ page, iframe }, x, y) {
    const frame = await iframe.owner().boundingBox();
    await page.mouse.move(frame.x + x, frame.y + y);
  },
  async pressMouse({ page }, down) {
    await (down ? page.mouse.down() : page.mouse.up());
  },
  async emulateMedia({ page }, media) {
    await page.emulateMedia(media);
  },
};
