'use client';
import { forwardRef } from 'react';
import { drawWisps } from '../../art/sky/clouds.js';
import { mix } from '../../art/toolkit/color.js';
import { withRelativeMoves } from '../../art/toolkit/relative-moves.js';
import { withHarbor } from '../../art/city/harbor.js';
import { drawPromenade } from '../../art/city/promenade.js';
import { drawSky } from '../../art/sky/sky.js';
import { drawSkyline, type SkylineOptions } from '../../art/city/skyline.js';
import { drawStars } from '../../art/sky/stars.js';
import { highOrbStyle } from './high-orb.js';
import { CompleteScene, type CompleteSceneProps, type Recipe } from './CompleteScene.js';
import { nightCityPalette } from '../../art/palettes/palettes.js';

const drawCity = (options: SkylineOptions) => withRelativeMoves(drawSkyline(options));

const RECIPE: Recipe = {
  name: 'NightCity',
  palette: nightCityPalette,
  sun: [0.82, 0.52, 0.12],
  compose(seed, { sky, orb, cloud, light, haze, far, middle, near }, sway, day) {
    const windows = day?.atNight('#ffd48a', mix(middle, haze, 0.3)) ?? light;
    const lamps = day?.atNight('#ffd48a') ?? light;
    const waterfront = drawCity({
      seed,
      color: middle,
      haze: mix(middle, far, 0.4),
      light: windows,
      towers: 0.35,
      windows: 0.7,
    });
    return {
      back: [
        {
          art: drawSky({
            seed,
            colors: [...sky, haze, haze, haze],
            orb: !day && 'moon',
            orbColor: orb,
            glow: cloud,
            orbX: 0.82,
            orbY: 0.095,
            orbSize: 0.075,
          }),
          depth: 1,
          style: highOrbStyle(sway),
        },
        ...(day
          ? []
          : [
              {
                art: drawStars({ seed, color: orb, density: 0.3 }),
                floating: true,
                height: '50%',
                opacity: 0.8,
                depth: 1,
              },
            ]),
        {
          art: drawWisps({ seed, color: cloud, density: 0.2 }),
          floating: true,
          top: '24%',
          height: '28%',
          opacity: 0.4,
          depth: 0.95,
          drift: -4,
        },
        {
          art: drawCity({
            seed: seed + 0.1,
            color: mix(far, haze, 0.16),
            haze: mix(far, haze, 0.75),
            windows: 0,
            towers: 0.8,
          }),
          bottom: '27%',
          height: '23%',
          depth: 0.85,
        },
        {
          art: drawCity({
            seed: seed + 0.2,
            color: mix(far, middle, 0.2),
            haze: mix(far, haze, 0.5),
            light: mix(windows, haze, 0.5),
            windows: 0.2,
            towers: 0.55,
          }),
          bottom: '25%',
          height: '37%',
          depth: 0.72,
        },
      ],
      front: [
        {
          art: withHarbor(waterfront, seed, { glow: haze, deep: middle, light: lamps }),
          bottom: 0,
          height: '60%',
          depth: 0.55,
        },
        { art: drawPromenade(near, lamps), bottom: 0, height: '38%', depth: 0 },
      ],
    };
  },
};

/** A lit skyline and its reflection, seen from a promenade across the water. */
export const NightCity = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function NightCity(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
