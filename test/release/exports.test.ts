import { expect, test } from 'vitest';
import * as main from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import * as three from 'react-parallax-scene/three';

const HOOKS = 'useParallaxCamera useParallaxFrame useScene useTilt';

/** What version 0.1.0 exports, by entry and kind. Its types are in usage.tsx. */
const RELEASED = [
  ['main', main, { component: 'Clouds Layer ParallaxScene SceneControls', function: HOOKS }],
  [
    'scenery',
    scenery,
    {
      component:
        'Forest Hills Mountains Sky Skyline Stars Waves MistyForest MountainDusk NightCity OceanDay',
      function: 'clouds forest hills mountains sky skyline stars waves',
      palette: 'mistyForestPalette mountainDuskPalette nightCityPalette oceanDayPalette',
    },
  ],
  [
    'three',
    three,
    { component: 'CanvasBoundary Clouds Layer LivingClouds ParallaxScene', function: HOOKS },
  ],
];

const IS = {
  component: (value) => typeof value === 'function' || typeof value?.$$typeof === 'symbol',
  function: (value) => typeof value === 'function',
  palette: (value) =>
    'sky orb cloud light haze far middle near text'.split(' ').every((key) => value?.[key]?.length),
};

test.each(RELEASED)('the %s entry keeps its released exports', (_, entry, kinds) => {
  const lost = Object.entries(kinds).flatMap(([kind, names]) =>
    names.split(' ').filter((name) => !IS[kind](entry[name])),
  );
  expect(lost).toEqual([]);
});

test('the main entry exports its public API, and no more', () => {
  expect(Object.keys(main).toSorted()).toEqual([
    'Artboard',
    'Clouds',
    'Layer',
    'Parallax',
    'ParallaxBackground',
    'ParallaxConfig',
    'ParallaxScene',
    'SceneControls',
    'SceneDrag',
    'useParallaxCamera',
    'useParallaxConfig',
    'useParallaxFrame',
    'useScene',
    'useTilt',
  ]);
});
