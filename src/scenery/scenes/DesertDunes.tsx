'use client';
import { forwardRef } from 'react';
import { CARAVAN_AT, drawCaravan } from '../../art/land/caravan.js';
import { drawDunes } from '../../art/land/dunes.js';
import { drawWisps } from '../../art/sky/clouds.js';
import { mix } from '../../art/toolkit/color.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { drawSky } from '../../art/sky/sky.js';
import { desertDunesPalette } from '../../art/palettes/palettes.js';

import { CompleteScene, type CompleteSceneProps, type Recipe } from './CompleteScene.js';

const RECIPE: Recipe = {
  name: 'DesertDunes',
  palette: desertDunesPalette,
  sun: [0.24, 0.6, 0.17],
  compose(seed, { sky, orb, cloud, light, haze, far, middle, near }, _sway, day) {
    /** `distance` is the share of haze. */
    const dunes = (order: number, count: number, shade: string, distance: number) =>
      drawDunes(seed + order / 10, count, {
        lit: [
          mix(mix(light, shade, distance * 0.75), haze, distance * 0.6),
          mix(mix(light, shade, 0.5), haze, distance),
        ],
        shade: [mix(shade, haze, distance * 0.8), mix(mix(shade, light, 0.25), haze, distance)],
      });
    // The sky ends in it, so that no light shows under a row of dunes when the camera rises.
    const sand = mix(mix(light, far, 0.5), haze, 0.3);
    return {
      back: [
        {
          art: drawSky({
            seed,
            colors: [...ramp(sky, 4), haze, sand, sand],
            orb: day ? false : 'sun',
            orbColor: orb,
            glow: mix(light, haze, 0.5),
            orbX: 0.27,
            orbY: 0.58,
            orbSize: 0.2,
          }),
          depth: 1,
        },
        {
          art: drawWisps({ seed, color: cloud, density: 0.15 }),
          floating: true,
          top: '26%',
          height: '28%',
          opacity: 0.8,
          depth: 0.95,
          drift: -4,
        },
        { art: dunes(1, 6, far, 0.55), bottom: '18%', height: '21%', depth: 0.85 },
        {
          art: dunes(2, 6, mix(far, middle, 0.25), 0.25),
          bottom: '10%',
          height: '26%',
          depth: 0.68,
        },
      ],
      front: [
        { art: dunes(3, 5, mix(far, middle, 0.7), 0), bottom: 0, height: '31%', depth: 0.45 },
        {
          art: drawCaravan(seed, {
            crest: mix(middle, near, 0.3),
            foot: near,
            ripple: light,
            figures: near,
          }),
          origin: `${CARAVAN_AT * 100}%`,
          bottom: '-8%',
          height: '34%',
          depth: 0.1,
        },
      ],
    };
  },
};

/** Dunes under a low sun, and a caravan on the nearest ridge. */
export const DesertDunes = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function DesertDunes(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
