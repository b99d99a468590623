import { expect, test } from 'vitest';
import { countChanges } from '../support/pixels.js';
import { SCENES } from '../support/scenery.js';
import { hydrate, pixelsOf, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/scenery.tsx', import.meta.url));

test.each(SCENES)(
  '%s is whole in the server HTML, fetches no art, and hydrates with no change',
  async (name) => {
    const requests = [];
    const page = await chromium.open(
      'Complete',
      { name, seed: 7 },
      {
        query: { wait: true },
        before: (tab) =>
          tab.on('request', (request) => requests.push(new URL(request.url()).pathname)),
      },
    );
    const before = await pixelsOf(page);
    await hydrate(page);
    const after = await pixelsOf(page);
    expect(countChanges(before.data, after.data, 24)).toBe(0);
    expect(new Set(new Uint32Array(new Uint8Array(before.data).buffer)).size).toBeGreaterThan(1000);
    expect(page.messages).toEqual([]);
    expect(requests.filter((path) => !path.endsWith('.js'))).toEqual(['/Complete']);
  },
);
