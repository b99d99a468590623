'use client';
import { forwardRef } from 'react';
import { drawAsteroids } from '../../art/space/asteroids.js';
import { drawNebula } from '../../art/space/nebula.js';
import { drawPlanets } from '../../art/space/planet.js';
import { drawStars } from '../../art/sky/stars.js';
import { mix } from '../../art/toolkit/color.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { drawSky } from '../../art/sky/sky.js';
import { deepSpacePalette } from '../../art/palettes/palettes.js';

import {
  CompleteScene,
  type CompleteSceneProps,
  PAINTED_ON_PAGE,
  type Recipe,
} from './CompleteScene.js';

const RECIPE: Recipe = {
  name: 'DeepSpace',
  palette: deepSpacePalette,
  headroom: 0.26,
  skies: 2,
  sun: [0.2, 0.68, 0.13],
  compose(seed, { sky, orb, cloud, light, haze, far, middle, near }) {
    const air = ramp(sky, 4);
    return {
      back: [
        { art: drawSky({ colors: air, orb: false }), ...PAINTED_ON_PAGE },
        {
          art: drawNebula(seed, {
            veil: mix(far, cloud, 0.35),
            gas: mix(haze, far, 0.4),
            core: mix(light, haze, 0.3),
            dust: mix(air[1]!, far, 0.3),
            stars: orb,
          }),
          depth: 0.96,
          drift: -1.5,
        },
        {
          art: drawStars({ seed, color: orb, density: 0.4 }),
          floating: true,
          height: '64%',
          depth: 0.88,
          drift: -3,
        },
      ],
      front: [
        {
          art: drawPlanets(seed, {
            lit: mix(light, orb, 0.35),
            body: mix(haze, middle, 0.45),
            night: mix(near, middle, 0.25),
            ring: mix(mix(light, orb, 0.2), far, 0.16),
            air: haze,
          }),
          floating: true,
          bottom: 0,
          height: '62%',
          depth: 0.7,
        },
        {
          art: drawAsteroids(seed, mix(far, light, 0.45), mix(near, middle, 0.3)),
          floating: true,
          bottom: 0,
          height: '30%',
          depth: 0.15,
          drift: -12,
        },
      ],
    };
  },
};

/** A ringed planet before a nebula, and a belt of rocks that drifts by. */
export const DeepSpace = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function DeepSpace(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
