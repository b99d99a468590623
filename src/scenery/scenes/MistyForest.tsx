'use client';
import { forwardRef } from 'react';
import { drawBirds } from '../../art/sky/birds.js';
import { mix } from '../../art/toolkit/color.js';
import { drawForest } from '../../art/land/forest.js';
import { drawMist } from '../../art/sky/mist.js';
import { drawMountains } from '../../art/land/mountains.js';
import { drawSky } from '../../art/sky/sky.js';
import { drawStag } from '../../art/land/stag.js';
import { CompleteScene, type CompleteSceneProps, type Recipe } from './CompleteScene.js';
import { mistyForestPalette } from '../../art/palettes/palettes.js';

/** Moves the stag and its clearing left until they are in a narrow view. */
const STAG_ORIGIN = 'min(0px,85cqw - 196cqh)';

const RECIPE: Recipe = {
  name: 'MistyForest',
  palette: mistyForestPalette,
  sun: [0.8, 0.46, 0.12],
  compose(seed, { sky, orb, glow, cloud, light, haze, far, middle, near }, _sway, day) {
    return {
      back: [
        {
          art: drawSky({
            seed,
            colors: [...sky, haze, haze],
            orb: day ? false : 'sun',
            orbColor: orb,
            glow,
            orbX: 0.78,
            orbY: 0.44,
            orbSize: 0.12,
          }),
          depth: 1,
        },
        {
          art: drawMountains({
            seed: seed + 0.5,
            color: mix(far, haze, 0.25),
            light,
            haze,
            ruggedness: 0.1,
          }),
          bottom: '30%',
          height: '32%',
          depth: 0.9,
        },
        {
          art: drawBirds(seed + 0.5, middle),
          floating: true,
          top: '32%',
          height: '14%',
          depth: 0.8,
          drift: 7,
        },
        {
          art: drawForest({
            seed: seed + 0.4,
            color: mix(far, haze, 0.15),
            haze,
            treeSize: 0,
            density: 1,
          }),
          bottom: '16%',
          height: '32%',
          depth: 0.75,
        },
      ],
      front: [
        {
          art: drawForest({
            seed: seed + 0.5,
            color: mix(far, middle, 0.25),
            haze: mix(far, haze, 0.8),
            treeSize: 0.12,
            density: 0.95,
          }),
          bottom: '6%',
          height: '36%',
          depth: 0.6,
        },
        {
          art: drawMist(seed, cloud),
          floating: true,
          top: '60%',
          height: '22%',
          opacity: 0.8,
          depth: 0.5,
          drift: -7,
        },
        {
          art: drawForest({
            seed: seed + 0.6,
            color: middle,
            haze: mix(far, haze, 0.3),
            treeSize: 0.35,
            density: 0.8,
          }),
          bottom: 0,
          height: '34%',
          depth: 0.4,
        },
        {
          art: drawForest({
            seed: seed + 0.7,
            color: mix(middle, near, 0.5),
            haze: mix(middle, far, 0.3),
            treeSize: 0.6,
            density: 0.6,
          }),
          bottom: '-5%',
          height: '25%',
          depth: 0.2,
        },
        {
          art: drawStag(seed, near, mix(far, haze, 0.6)),
          origin: STAG_ORIGIN,
          bottom: 0,
          height: '58%',
          depth: 0,
        },
        {
          art: drawForest({ seed: seed + 0.8, color: near, haze: near, treeSize: 1, density: 0.1 }),
          origin: STAG_ORIGIN,
          bottom: 0,
          height: '58%',
          depth: 0,
        },
      ],
    };
  },
};

/** Wooded ridges that fade into morning mist. */
export const MistyForest = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function MistyForest(props, ref) {
    return <CompleteScene {...props} ref={ref} recipe={RECIPE} />;
  },
);
