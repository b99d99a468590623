import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { sceneControls } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { far, headline, HEIGHT, near } from './backdrop.js';

export default {
  title: 'Components/ParallaxScene',
  component: ParallaxScene,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  args: { height: `${HEIGHT}px` },
  argTypes: sceneControls,
  render: (props) => (
    <ParallaxScene {...props}>
      {far}
      <Layer depth={0.7} height="56%" align="center">
        <h1 style={headline}>Into the wild</h1>
      </Layer>
      {near}
      <SceneControls />
    </ParallaxScene>
  ),
} satisfies Meta<typeof ParallaxScene>;

type Story = StoryObj<typeof ParallaxScene>;

/** Near layers sway further than far ones as the pointer moves or the phone tilts. */
export const Sway: Story = { args: { pointer: true, tilt: true } };

/** The camera travels for ever. Layers that repeat stream past, and the headline stays. */
export const Travel: Story = { args: { velocity: 80 } };

/** The pointer sets the camera's speed: hold it left or right of the centre. */
export const Steer: Story = { args: { pointer: 'steer', steer: 400 } };

/** For a section further down a page: the layers move all the way through the view. */
export const Cover: Story = { args: { scroll: 'cover' } };
