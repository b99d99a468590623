'use client';
import { forwardRef } from 'react';
import { drawGlow } from '../../art/abstract/glow.js';
import { drawSilk } from '../../art/abstract/silk.js';
import { mix } from '../../art/toolkit/color.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { drawSky } from '../../art/sky/sky.js';
import { brandGlowPalette } from '../../art/palettes/palettes.js';

import {
  CompleteScene,
  type CompleteSceneProps,
  PAINTED_ON_PAGE,
  type Recipe,
} from './CompleteScene.js';

const RECIPE: Recipe = {
  name: 'BrandGlow',
  palette: brandGlowPalette,
  headroom: 0.42,
  skies: 3,
  sun: [0.8, 0.66, 0.16],
  compose(seed, { sky, orb, cloud, light, haze, far, middle }) {
    const air = ramp(sky, 4);
    return {
      back: [
        { art: drawSky({ colors: air, orb: false }), ...PAINTED_ON_PAGE },
        {
          art: drawGlow(
            { seed, colors: [far, cloud, mix(middle, far, 0.5), air[0]!], intensity: 0.55 },
            [-0.1, 0.8],
          ),
          depth: 0.9,
          drift: 9,
        },
        {
          // The bright colours keep to the bottom, clear of the headline.
          art: drawGlow(
            {
              seed: seed + 0.5,
              colors: [haze, middle, mix(light, haze, 0.55), middle],
              intensity: 1,
              grain: 0.3,
            },
            [1, 1.1],
          ),
          depth: 0.75,
          drift: -14,
        },
      ],
      front: [
        {
          art: drawSilk(seed, [far, middle, haze, light, haze, middle], orb),
          bottom: 0,
          height: '50%',
          depth: 0.45,
          drift: 6,
        },
      ],
    };
  },
};

/** Fields of colour that slide through each other, behind folds of sheer silk. */
export const BrandGlow = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function BrandGlow(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
