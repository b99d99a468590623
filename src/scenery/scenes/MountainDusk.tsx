'use client';
import { forwardRef } from 'react';
import { drawBirds } from '../../art/sky/birds.js';
import { drawWisps } from '../../art/sky/clouds.js';
import { mix } from '../../art/toolkit/color.js';
import { withRelativeMoves } from '../../art/toolkit/relative-moves.js';
import { drawForest } from '../../art/land/forest.js';
import { drawLookout } from '../../art/land/lookout.js';
import { drawMountains } from '../../art/land/mountains.js';
import { drawSunlitSky } from '../../art/sky/sky.js';
import { drawStars } from '../../art/sky/stars.js';
import { CompleteScene, type CompleteSceneProps, type Recipe } from './CompleteScene.js';
import { mountainDuskPalette } from '../../art/palettes/palettes.js';

/** Moves a band of this height, in percent, left until the lookout is in a narrow view. */
const lookoutOrigin = (height: number) => `min(0px,92cqw - ${13300 / height}cqh)`;

const RECIPE: Recipe = {
  name: 'MountainDusk',
  palette: mountainDuskPalette,
  sun: [0.83, 0.52, 0.14],
  compose(seed, { sky, orb, cloud, light, haze, far, middle, near }, _sway, day) {
    const distant = mix(light, far, 0.16);
    const pines = mix(middle, near, 0.35);
    return {
      back: [
        {
          art: drawSunlitSky({
            seed,
            colors: [...sky, haze, haze, haze],
            orb: day ? false : 'sun',
            orbColor: orb,
            glow: light,
            // Near the edge, so that the peaks, which are lit from the right, face it at any width.
            orbX: 0.85,
            orbY: 0.53,
            orbSize: 0.17,
          }),
          depth: 1,
        },
        ...(day
          ? []
          : [
              {
                art: drawStars({ seed, color: orb, density: 0 }),
                floating: true,
                height: '32%',
                depth: 1,
              },
            ]),
        {
          art: drawWisps({ seed, color: cloud, density: 0.35 }),
          floating: true,
          top: '25%',
          height: '32%',
          opacity: 0.85,
          depth: 0.95,
          drift: -4,
        },
        {
          art: drawMountains({
            seed: seed + 0.1,
            color: distant,
            light: distant,
            haze,
            ruggedness: 0.2,
          }),
          bottom: '24%',
          height: '28%',
          depth: 0.9,
        },
        {
          art: withRelativeMoves(
            drawMountains({
              seed,
              color: mix(far, middle, 0.6),
              light: mix(light, far, 0.62),
              haze: mix(light, haze, 0.12),
            }),
          ),
          bottom: '16%',
          height: '42%',
          depth: 0.8,
        },
        {
          art: drawBirds(seed, middle),
          floating: true,
          top: '36%',
          height: '13%',
          depth: 0.7,
          drift: 9,
        },
      ],
      front: [
        {
          art: drawForest({
            seed: seed + 0.1,
            color: mix(far, light, 0.2),
            haze: mix(far, light, 0.8),
            treeSize: 0,
            density: 0.9,
          }),
          bottom: '4%',
          height: '28%',
          depth: 0.6,
        },
        {
          art: drawForest({
            seed: seed + 0.2,
            color: mix(middle, far, 0.5),
            haze: mix(far, light, 0.3),
            treeSize: 0.12,
            density: 0.9,
          }),
          bottom: 0,
          height: '27%',
          depth: 0.45,
        },
        {
          art: drawLookout(seed, pines, day?.atNight('#ffd48a') ?? haze),
          origin: lookoutOrigin(35),
          bottom: 0,
          height: '35%',
          depth: 0.25,
        },
        {
          art: drawForest({ seed: seed + 0.3, color: pines, haze: middle, treeSize: 0.45 }),
          bottom: 0,
          height: '20%',
          depth: 0.25,
        },
        {
          art: drawForest({ seed, color: near, haze: near, treeSize: 1, density: 0.12 }),
          origin: lookoutOrigin(50),
          bottom: 0,
          height: '50%',
          depth: 0,
        },
      ],
    };
  },
};

/** Peaks in the last light, above ridges of dark pines and a lookout. */
export const MountainDusk = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function MountainDusk(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
