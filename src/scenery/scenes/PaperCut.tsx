'use client';
import { forwardRef } from 'react';
import { drawPaper, drawPaperSun } from '../../art/abstract/paper.js';
import { mix } from '../../art/toolkit/color.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { drawSky } from '../../art/sky/sky.js';
import { paperCutPalette } from '../../art/palettes/palettes.js';

import {
  CompleteScene,
  type CompleteSceneProps,
  PAINTED_ON_PAGE,
  type Recipe,
} from './CompleteScene.js';

const RECIPE: Recipe = {
  name: 'PaperCut',
  palette: paperCutPalette,
  headroom: 0.36,
  skies: 2,
  sun: [0.8, 0.6, 0],
  compose(seed, { sky, orb, light, haze, far, middle, near }, _sway, day) {
    const air = ramp(sky, 4);
    const tones = ramp([mix(mix(air[3]!, haze, 0.7), light, 0.2), light, far, middle, near], 6);

    // A shadow takes the colour of the sheet that it falls on, or it would look like dirt.
    const shadows = [mix(far, middle, 0.5), mix(middle, near, 0.7), near].map((tone) =>
      mix(tone, '#000000', 0.2),
    );
    const stack = (order: number) =>
      drawPaper({
        seed,
        order,
        sheets: tones.slice(order * 2, order * 2 + 2),
        shadow: shadows[order]!,
      });
    return {
      back: [
        { art: drawSky({ colors: [air[1]!, air[2]!, air[2]!], orb: false }), ...PAINTED_ON_PAGE },
        {
          art: drawPaper({
            seed,
            order: 0,
            sheets: [mix(air[1]!, far, 0.06), mix(air[0]!, far, 0.18), mix(air[0]!, far, 0.45)],
            shadow: shadows[0]!,
            hangs: true,
          }),
          top: '-16%',
          height: '46%',
          depth: 0.85,
          drift: 3,
        },
        {
          art: drawPaperSun(
            seed,
            [mix(air[2]!, light, 0.2), mix(air[2]!, light, 0.5), mix(orb, light, 0.06)],
            shadows[0]!,
          ),
          floating: true,
          bottom: 0,
          height: '56%',
          depth: 0.8,
          ...day?.withSun(75),
        },
        { art: stack(0), bottom: 0, height: '56%', depth: 0.7, drift: -2 },
      ],
      front: [
        { art: stack(1), bottom: '-10%', height: '52%', depth: 0.4, drift: -4 },
        { art: stack(2), bottom: '-20%', height: '48%', depth: 0.1, drift: -7 },
      ],
    };
  },
};

/** Sheets of cut paper that open around the headline, and a paper sun. */
export const PaperCut = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function PaperCut(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
