import type { StoryObj } from '@storybook/react-vite';
import { Clouds, ParallaxScene, SceneControls } from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import { choice, color, editor, range } from '../support/controls.js';
import { generated, liveSource } from '../support/live-source.js';

const COMPONENTS = { ...scenery, Clouds };

type Args = Record<string, unknown>;
type SceneName =
  | 'MountainDusk'
  | 'MistyForest'
  | 'OceanDay'
  | 'NightCity'
  | 'BrandGlow'
  | 'PaperCut'
  | 'DeepSpace'
  | 'DesertDunes'
  | 'WinterNight';
type PieceName = Exclude<keyof typeof COMPONENTS & Capitalize<string>, SceneName>;

const seed = range(1, 100);
const velocity = range(-200, 200, 5);

const parameters = { docs: { source: liveSource } };

const HEADLINE = {
  margin: '0 20px',
  font: '800 clamp(40px, min(7vw, 11svh), 150px)/1 system-ui, sans-serif',
  letterSpacing: '-0.035em',
};

/** A complete scene with a headline. Picking a `brand` gives it a palette from that colour. */
export function sceneStory(name: SceneName, headline: string, args?: Args): StoryObj<Args> {
  const Scene = COMPONENTS[name];
  const palette = `${name.replace(/^./, (first) => first.toLowerCase())}Palette`;
  return {
    args: { headline, seed: 1, velocity: 10, pointer: true, tilt: true, ...args },
    argTypes: {
      seed,
      velocity,
      brand: { ...color, description: 'The colour for `paletteFrom`.' },
      time: {
        ...choice('dawn', 'day', 'dusk', 'night'),
        description: 'The time for `paletteFrom`.',
        if: { arg: 'brand' },
      },
      palette: {
        ...editor(COMPONENTS[palette as keyof typeof COMPONENTS]),
        if: { arg: 'brand', truthy: false },
      },
    },
    render: ({ headline: text, brand, time, ...props }) => (
      <Scene
        height="100svh"
        {...props}
        {...(!!brand && {
          palette: generated('palette', scenery.paletteFrom, String(brand), {
            time,
          } as scenery.PaletteOptions),
        })}
      >
        <h1 style={HEADLINE}>{String(text)}</h1>
        <SceneControls />
      </Scene>
    ),
    parameters,
  };
}

/** A piece with its default props, in front of a sky. Each control is one of its props. */
export function pieceStory(
  name: PieceName,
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
