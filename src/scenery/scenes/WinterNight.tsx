'use client';
import { forwardRef } from 'react';
import { drawMountains } from '../../art/land/mountains.js';
import { CABIN_AT, drawSnowfield } from '../../art/land/snowfield.js';
import { drawAurora } from '../../art/sky/aurora.js';
import { drawStars } from '../../art/sky/stars.js';
import { mix } from '../../art/toolkit/color.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { drawSky } from '../../art/sky/sky.js';
import { winterNightPalette } from '../../art/palettes/palettes.js';
import { snowLayers } from '../pieces/Snow.js';
import {
  CompleteScene,
  type CompleteSceneProps,
  PAINTED_ON_PAGE,
  type Recipe,
} from './CompleteScene.js';

const RECIPE: Recipe = {
  name: 'WinterNight',
  palette: winterNightPalette,
  sun: [0.8, 0.62, 0.12],
  compose(seed, { sky, orb, cloud, light, haze, far, middle, near }, _sway, day) {
    const snow = mix(mix(far, haze, 0.4), orb, 0.68);
    // The sky ends in it, so that the mountains show no lower edge when the camera rises.
    const valley = mix(haze, far, 0.45);
    const warm = mix(orb, '#ffb340', 0.8);
    const lamp = day?.atNight(warm) ?? warm;
    const inDark = (color: string) => day?.atNight(day.atNight(color)) ?? color;
    return {
      back: [
        {
          art: drawSky({ colors: [...ramp(sky, 4), mix(haze, valley, 0.6), valley], orb: false }),
          ...PAINTED_ON_PAGE,
        },
        ...(day
          ? []
          : [
              {
                art: drawStars({ seed, color: orb, density: 0 }),
                floating: true,
                height: '45%',
                opacity: 0.7,
                ...PAINTED_ON_PAGE,
              },
            ]),
        {
          art: drawAurora({
            seed,
            color: inDark(day ? mix(light, '#4df0b8', 0.7) : light),
            fringe: inDark(cloud),
          }),
          floating: true,
          top: '19%',
          height: '50%',
          depth: 0.95,
          drift: -5,
        },
        {
          art: drawMountains({
            seed: seed + 0.3,
            color: mix(far, middle, 0.4),
            light: mix(snow, far, 0.25),
            haze: valley,
            ruggedness: 0.45,
          }),
          bottom: '12%',
          height: '32%',
          depth: 0.8,
        },
      ],
      front: [
        {
          art: drawSnowfield(seed, false, {
            snow,
            shade: mix(snow, far, 0.65),
            trees: mix(middle, near, 0.55),
            lamp,
          }),
          origin: `${CABIN_AT * 100}%`,
          bottom: 0,
          height: '35%',
          depth: 0.4,
        },
        {
          art: drawSnowfield(seed, true, {
            snow: mix(snow, far, 0.45),
            shade: mix(far, middle, 0.5),
            trees: near,
            lamp,
          }),
          bottom: 0,
          height: '40%',
          depth: 0.05,
        },
        ...snowLayers({ seed, color: orb, density: 0.35, wind: 0, layers: 1 }),
      ],
    };
  },
};

/** Snow that falls on a lit cabin, under mountains and northern lights. */
export const WinterNight = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function WinterNight(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
