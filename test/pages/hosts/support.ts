import { readFileSync } from 'node:fs';
import { compile } from 'tailwindcss';
import { expect } from 'vitest';
import { eventually, expectNear, isGap, isMarker, openTab } from '../../engines/support/index.js';

const read = (path) => readFileSync(`node_modules/${path}`, 'utf8');
const UTILITIES = 'relative absolute inset-0 flex h-96 h-full w-1/2 items-center'.split(' ');

const STYLESHEETS = {
  '/tailwind.css': async () => (await compile(read('tailwindcss/index.css'))).build(UTILITIES),
  '/bootstrap.css': () => read('bootstrap/dist/css/bootstrap-reboot.css'),
  '/lenis.css': () => read('lenis/dist/lenis.css'),
};

async function route({ url }, response) {
  const css = await STYLESHEETS[url]?.();
  return css && response.writeHead(200, { 'content-type': 'text/css' }).end(css);
}

export const PAGES = new URL('pages.tsx', import.meta.url);

export function openHostTab() {
  const tab = openTab(PAGES, { route });

  /**
   * The scene is drawn as after `distance` px of scroll, by layout and on the screen. The marker's
   * bottom is measured, as its top can be out of view.
   */
  const expectScrolled = (distance, { scale = 1, id = '' } = {}) =>
    eventually(async () => {
      const scene = await tab.box(`#scene${id}`);
      const marker = await tab.box(`#marker${id}`);
      const left = scene.x + 100 * scale;
      const bottom = scene.y + (240 + 0.5 * distance) * scale;
      expectNear(marker.x, left);
      expectNear(marker.y + marker.height, bottom);
      const pixels = await tab.pixels();
      const seen = pixels.where(isMarker, scene);
      expectNear(seen.left, left);
      expectNear(seen.bottom, bottom);
      // Scaling blends the scene's own background into its outermost pixels.
      const shows = scale === 1 ? isGap : (red, green) => red - green > 128;
      expect(pixels.where(shows, scene)).toMatchObject({ count: 0 });
    });

  return { tab, expectScrolled };
}
