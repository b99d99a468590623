import { expect, test } from 'vitest';
import { Layer, ParallaxScene } from 'react-parallax-scene';
import { byId, placeOf, scrollTo, show, swatch, countGapPixels, GAP } from './support/index.js';

test('a layer moves by depth × distance scrolled', async () => {
  await show(
    <>
      <ParallaxScene data-testid="scene" style={GAP} height={600}>
        <Layer data-testid="far" src={swatch('#00f')} depth={0.5} />
      </ParallaxScene>
      <div style={{ height: 3000 }} />
    </>,
  );
  await scrollTo(200);
  expect(placeOf(byId('far')).y).toBeCloseTo(100, 0);
  expect(await countGapPixels(byId('scene'))).toBe(0);
});
