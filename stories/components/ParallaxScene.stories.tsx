import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  Clouds,
  Layer,
  ParallaxScene,
  SceneControls,
  type ParallaxSceneProps,
} from 'react-parallax-scene';
import { Mountains, sky } from 'react-parallax-scene/scenery';
import {
  cameraControls,
  choice,
  focus,
  listed,
  range,
  sceneControls,
} from '../support/controls.js';
import { generated, liveSource } from '../support/live-source.js';
import { onPage } from '../support/on-page.js';
import { TiltPad } from '../../editor/ui/stage/TiltPad.js';
import { headline, HEIGHT, near } from './backdrop.js';

/** An image, as `focus` needs something to crop. */
const morning = generated('morning', sky, { orbX: 0.8, orbY: 0.3, orbSize: 0.08 });

const plain = {
  margin: 0,
  padding: '16px 20px 180px',
  color: '#0b2140',
  font: '600 15px system-ui',
};

/** The controls for `pan` and `zoom` choose among keyframes by name. */
type Args = Omit<ParallaxSceneProps, 'pan' | 'zoom'> & { pan?: string; zoom?: string };

export default {
  title: 'Components/ParallaxScene',
  component: ParallaxScene,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  args: { height: `${HEIGHT}px` },
  argTypes: {
    ...sceneControls,
    ...cameraControls,
    scroll: choice('exit', 'cover', 'enter', 'pin', false),
    axis: choice('y', 'x'),
    smooth: range(0, 2, 0.1),
    focus,
  },
  decorators: [
    (Story, { args }) => (
      <div style={{ position: 'relative' }}>
        <Story />
        {args.tilt && <TiltPad />}
      </div>
    ),
  ],
  render: (props) => (
    <ParallaxScene {...props}>
      <Layer src={morning} depth={1} />
      <Clouds top="14%" />
      <Mountains snow={0.5} />
      <Layer depth={0.7} height="56%" align="center">
        <h1 style={headline}>Into the wild</h1>
      </Layer>
      {near}
      <p style={plain}>Five days on foot</p>
      <SceneControls />
    </ParallaxScene>
  ),
} satisfies Meta<typeof ParallaxScene>;

type Story = StoryObj<Args>;

const decorators = [onPage('exit')];

/**
 * Near layers sway further than far ones as the pointer moves or the phone tilts, for which the
 * pad stands in. Scrolling parts them. With a `height` of `auto`, the plain paragraph sets the height.
 */
export const Sway: Story = { decorators, args: { pointer: true, tilt: true } };

/** The camera travels for ever. Layers that repeat stream past, and the headline stays. */
export const Travel: Story = { decorators, args: { velocity: 80 }, argTypes: listed('sway') };

/** The pointer sets the camera's speed: hold it left or right of the centre. */
export const Steer: Story = {
  decorators,
  args: { pointer: 'steer', steer: 400 },
  argTypes: { steer: range(0, 600, 10), ...listed('sway') },
};

/** For a section further down a page: the layers move all the way through the view. */
export const Cover: Story = { decorators, args: { scroll: 'cover', pointer: true } };

/** For a footer: the layers have arrived once all of the scene is in view. Scroll up. */
export const Enter: Story = { decorators, args: { scroll: 'enter', pointer: true } };

/** The scene sticks for `distance`, while scrolling pans and zooms its camera. */
export const Pin: Story = {
  decorators,
  args: { scroll: 'pin', distance: 1200, pan: 'right', zoom: 'in', pointer: true },
  argTypes: { distance: range(200, 4000, 100) },
};

/** The scene is fixed behind the whole page, whose length is its progress. */
export const Page: Story = {
  args: { scroll: 'page', height: undefined, pan: 'right', pointer: true },
  argTypes: listed('scroll axis height tilt'),
  parameters: { docs: { story: { inline: false, height: `${HEIGHT}px` } } },
  decorators: [
    (Story) => (
      <main style={{ height: '400vh' }}>
        <Story />
      </main>
    ),
  ],
};

/** The scene's edges dissolve into the page. */
export const Fade: Story = {
  decorators,
  args: { fade: 'bottom', pointer: true },
};
