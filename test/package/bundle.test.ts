import { beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { PAGES, weigh, weighPages } from '../../scripts/size.js';

/** The pages that are over their budgets, with the sizes that they may not pass. bench/README.md says what the bytes are. */
const OVER_BUDGET = {
  'A `<Parallax>` entrance': { upFront: 6850, inAll: 10_400 },
  'A `<ParallaxBackground>`': { upFront: 8400, inAll: 11_300 },
  'A scene with an image and a headline': { upFront: 18_700, inAll: 23_600 },
};

let pages;
beforeAll(async () => {
  const browser = await launchChromium();
  pages = await weighPages(browser).finally(() => browser.close());
});

describe.each(Object.entries(PAGES))('%s', (name, { budget }) => {
  const page = () => pages.find((each) => each.name === name);

  for (const size of ['upFront', 'inAll']) {
    const ceiling = OVER_BUDGET[name]?.[size];
    // It fails once the budget is met, and the page must then leave the list above.
    (ceiling ? test.fails : test)(`${size} is within its budget`, () =>
      expect(page()[size]).toBeLessThanOrEqual(budget[size]),
    );
    if (ceiling) test(`${size} does not grow`, () => expect(page()[size]).toBeLessThan(ceiling));
  }

  test('brings no warning text or optional peer', () => {
    const { fetched } = page();
    expect(fetched.map(({ code }) => code).join()).not.toMatch(
      /is ignored|Use a |outside a scene|could not load/,
    );
    const peers = fetched.flatMap(({ imports }) => imports.filter((path) => !path.endsWith('.js')));
    expect([...new Set(peers)].toSorted()).toEqual(['react', 'react/jsx-runtime']);
  });
});

test('a page in Chromium that only scrolls fetches the table of features alone', () => {
  expect(pages.slice(0, 3).map(({ fetched }) => fetched.slice(1).map(({ name }) => name))).toEqual([
    ['for-elements'],
    ['for-backgrounds'],
    ['for-scenes'],
  ]);
});

test('an app gets only what it imports', async () => {
  const filesOf = async (names) =>
    (await weigh(`export { ${names} } from 'react-parallax-scene';`)).files.join('\n');
  expect(await filesOf('ParallaxScene, Layer')).not.toMatch(
    /clouds|SceneControls|drag|artboard|camera\/camera|stored-pause/i,
  );
  expect(await filesOf('Parallax, ParallaxBackground')).not.toMatch(/stage|world|\/ring|\/layer\//);
  const { files } = await weigh("export { MountainDusk } from 'react-parallax-scene/scenery';");
  expect(files.join('\n')).not.toMatch(/\/(gallery|pattern|scrub|images|copies|tiles)\b/);
  expect(await filesOf('useTilt')).not.toMatch(/\/render\/|\/art\/|stage/);
});
