'use client';
import { forwardRef } from 'react';
import { drawBirds } from '../../art/sky/birds.js';
import { drawClouds } from '../../art/sky/clouds.js';
import { mix } from '../../art/toolkit/color.js';
import { drawGlitter } from '../../art/sea/glitter.js';
import { drawIslands } from '../../art/sea/islands.js';
import { drawMountains } from '../../art/land/mountains.js';
import { drawSailboats } from '../../art/sea/sailboats.js';
import { drawSky } from '../../art/sky/sky.js';
import { drawWaves } from '../../art/sea/waves.js';
import { highOrbStyle } from './high-orb.js';
import { CompleteScene, type CompleteSceneProps, type Recipe } from './CompleteScene.js';
import { oceanDayPalette } from '../../art/palettes/palettes.js';

const RECIPE: Recipe = {
  name: 'OceanDay',
  palette: oceanDayPalette,
  sun: [0.8, 0.55, 0.11],
  compose(seed, { sky, orb, glow, cloud, light, haze, far, middle, near }, sway, day) {
    const sunX = 0.8;
    const coast = mix(far, haze, 0.42);
    const cliffs = {
      rock: mix(mix(orb, light, 0.1), far, 0.36),
      shade: mix(far, near, 0.55),
      grass: mix(near, light, 0.12),
      haze: mix(mix(far, light, 0.4), haze, 0.3),
      white: cloud,
    };
    return {
      back: [
        {
          art: drawSky({
            seed,
            colors: [...sky, haze, haze, haze],
            orb: day ? false : 'sun',
            orbColor: orb,
            glow,
            orbX: sunX,
            orbY: 0.1,
            orbSize: 0.075,
          }),
          depth: 1,
          style: highOrbStyle(sway),
        },
        {
          art: drawClouds({
            seed,
            color: cloud,
            shade: mix(cloud, mix(sky[0]!, far, 0.5), 0.4),
            density: 0.35,
          }),
          floating: true,
          top: '28%',
          height: '33%',
          depth: 0.92,
          drift: -5,
        },
        {
          art: drawMountains({ seed: seed + 0.5, color: coast, light: coast, haze, ruggedness: 0 }),
          bottom: '21%',
          height: '25%',
          depth: 0.85,
        },
        {
          art: drawWaves({
            seed,
            color: middle,
            light: mix(light, haze, 0.15),
            foam: cloud,
            swell: 0,
          }),
          bottom: '8%',
          height: '28%',
          depth: 0.85,
          drift: -3,
        },
        {
          art: drawGlitter(seed, orb, sunX),
          floating: true,
          bottom: '14%',
          height: '22%',
          depth: 0.85,
          rate: 0,
        },
        {
          art: drawIslands(seed, cliffs, near),
          floating: true,
          bottom: '26.5%',
          height: '32%',
          depth: 0.8,
        },
        {
          art: drawBirds(seed, near),
          floating: true,
          top: '38%',
          height: '13%',
          depth: 0.7,
          drift: 10,
        },
      ],
      front: [
        {
          art: drawSailboats(seed, cloud, near),
          floating: true,
          bottom: '22%',
          height: '17%',
          depth: 0.65,
          drift: 4,
        },
        {
          art: drawWaves({
            seed: seed + 0.1,
            color: mix(middle, near, 0.45),
            light: mix(middle, light, 0.62),
            foam: mix(cloud, light, 0.45),
            swell: 0.7,
          }),
          bottom: 0,
          height: '23%',
          depth: 0.45,
          drift: -10,
        },
        {
          art: drawWaves({
            seed: seed + 0.2,
            color: mix(near, '#000000', 0.75),
            light: mix(middle, near, 0.42),
            foam: mix(cloud, light, 0.4),
            swell: 1,
          }),
          bottom: '-36%',
          height: '48%',
          depth: 0,
          drift: -22,
        },
      ],
    };
  },
};

/** Open sea with a lighthouse and sailboats, under fair-weather clouds. */
export const OceanDay = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function OceanDay(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
