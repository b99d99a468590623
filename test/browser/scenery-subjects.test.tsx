import {
  DesertDunes,
  MistyForest,
  MountainDusk,
  NightCity,
  OceanDay,
  WinterNight,
} from 'react-parallax-scene/scenery';
import { expect, test } from 'vitest';
import { byId, placeOf, show } from './support/index.js';

/** Whether one of these shapes lies wholly inside the scene. */
function isInView(selector, width, height) {
  return [...byId('scene').querySelectorAll(selector)]
    .map(placeOf)
    .some(
      (box) =>
        box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
    );
}

test.each([
  ['the lookout', MountainDusk, '[d^="M-25 0v-38"]'],
  ['the stag', MistyForest, '[d^="M-60-97"]'],
  ['the caravan', DesertDunes, '[d^="M44-56"]'],
  ['the cabin', WinterNight, '[d^="M-62 6V-46"]'],
])('%s is in view on a phone', async (_, Scene, selector) => {
  for (const seed of [1, 2, 3]) {
    const { unmount } = await show(
      <Scene data-testid="scene" seed={seed} paused pointer height={812} style={{ width: 375 }} />,
    );
    expect(isInView(selector, 375, 812), `seed ${seed}`).toBe(true);
    unmount();
  }
});

test.each([
  ['moon', NightCity],
  ['sun', OceanDay],
])('the %s is whole on a phone that lies on its side', async (_, Scene) => {
  await show(<Scene data-testid="scene" paused pointer height={340} style={{ width: 844 }} />);
  expect(isInView('circle[r="50"]', 844, 340)).toBe(true);
});
