import type { Meta, StoryObj } from '@storybook/react-vite';
import { Clouds as CloudsLayer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import { choice, color, fraction, range } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';

export default { title: 'Scenery/Gallery' } satisfies Meta;

const COMPONENTS = { ...scenery, Clouds: CloudsLayer };

type Args = Record<string, unknown>;

const seed = range(1, 100);
const velocity = range(-200, 200, 5);

const parameters = { docs: { source: liveSource } };

const HEADLINE = {
  margin: '0 20px',
  font: '800 clamp(40px, min(7vw, 11svh), 150px)/1 system-ui, sans-serif',
  letterSpacing: '-0.035em',
};

function sceneStory(
  name: 'MountainDusk' | 'MistyForest' | 'OceanDay' | 'NightCity',
  headline: string,
): StoryObj<Args> {
  const Scene = COMPONENTS[name];
  return {
    args: { headline, seed: 1, velocity: 10, pointer: true, tilt: true },
    argTypes: { seed, velocity, palette: { control: 'object' } },
    render: ({ headline: text, ...props }) => (
      <Scene height="100svh" {...props}>
        <h1 style={HEADLINE}>{String(text)}</h1>
        <SceneControls />
      </Scene>
    ),
    parameters,
  };
}

const DAY = { orb: false } as const;
const NIGHT = { orb: false, colors: ['#070a24', '#1f215c', '#7c428c', '#d9709a'] } as const;

/** A piece with its default props, in front of a sky. Each control is one of its props. */
function pieceStory(
  name: 'Clouds' | 'Sky' | 'Stars' | 'Mountains' | 'Hills' | 'Forest' | 'Waves' | 'Skyline',
  sky: scenery.SkyProps | undefined,
  args: Args,
  argTypes: StoryObj['argTypes'],
): StoryObj<Args> {
  const Piece = COMPONENTS[name];
  const scene = { height: '100svh', velocity: 20, pointer: true };
  return {
    args: { seed: 1, ...args },
    argTypes: { seed, ...argTypes },
    render: (props) => (
      <ParallaxScene {...scene}>
        {sky && <scenery.Sky {...sky} />}
        <Piece {...props} />
        <SceneControls />
      </ParallaxScene>
    ),
    parameters,
  };
}

export const MountainDusk = sceneStory('MountainDusk', 'Into the wild');
export const MistyForest = sceneStory('MistyForest', 'Take the slow road');
export const OceanDay = sceneStory('OceanDay', 'Fair winds');
export const NightCity = sceneStory('NightCity', 'Open all night');

export const Clouds = pieceStory(
  'Clouds',
  DAY,
  { variant: 'soft', density: 0.5, drift: -8, opacity: 1 },
  {
    variant: choice('soft', 'flat', 'wisps'),
    density: fraction,
    drift: range(-60, 60),
    opacity: fraction,
    color,
    shade: color,
  },
);

export const Sky = pieceStory(
  'Sky',
  undefined,
  { orb: 'sun', orbX: 0.7, orbY: 0.3, orbSize: 0.11 },
  {
    orb: choice('sun', 'moon', false),
    orbX: fraction,
    orbY: fraction,
    orbSize: fraction,
    colors: { control: 'object' },
    orbColor: color,
    glow: color,
  },
);

export const Stars = pieceStory('Stars', NIGHT, { density: 0.5 }, { density: fraction, color });

export const Mountains = pieceStory(
  'Mountains',
  DAY,
  { ruggedness: 0.5, snow: 0.6, lightFrom: 'right' },
  {
    ruggedness: fraction,
    snow: fraction,
    lightFrom: choice('left', 'right'),
    color,
    light: color,
    haze: color,
  },
);

export const Hills = pieceStory(
  'Hills',
  DAY,
  { relief: 0.6, trees: 0.3 },
  { relief: fraction, trees: fraction, color, light: color, haze: color },
);

export const Forest = pieceStory(
  'Forest',
  DAY,
  { density: 0.7, treeSize: 0.5 },
  { density: fraction, treeSize: fraction, color, haze: color },
);

export const Waves = pieceStory(
  'Waves',
  DAY,
  { swell: 0.5 },
  { swell: fraction, color, light: color, foam: color },
);

export const Skyline = pieceStory(
  'Skyline',
  NIGHT,
  { towers: 0.5, windows: 0.5 },
  { towers: fraction, windows: fraction, color, haze: color, light: color },
);
