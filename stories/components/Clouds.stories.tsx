import type { Meta, StoryObj } from '@storybook/react-vite';
import { Clouds, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { Sky } from 'react-parallax-scene/scenery';
import {
  color,
  fraction,
  imageProps,
  layerControls,
  listed,
  range,
  shade,
} from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { HEIGHT, near } from './backdrop.js';

export default {
  title: 'Components/Clouds',
  component: Clouds,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  argTypes: {
    ...layerControls,
    seed: range(1, 100),
    density: fraction,
    color,
    shade,
    ...imageProps,
    ...listed('src sheet'),
  },
  args: { height: '65%' },
  render: (props) => (
    <ParallaxScene height={HEIGHT} pointer>
      <Sky orb={false} />
      <Clouds {...props} />
      {near}
      <SceneControls />
    </ParallaxScene>
  ),
} satisfies Meta<typeof Clouds>;

type Story = StoryObj<typeof Clouds>;

/** Billowing cumulus. The same seed always gives the same sky. */
export const Soft: Story = { args: { seed: 1, density: 0.5, drift: -8 } };

/** Clean shapes, to go with flat illustration. */
export const Flat: Story = { args: { variant: 'flat' } };

/** Thin, high streaks. */
export const Wisps: Story = { args: { variant: 'wisps' } };

export const Fog: Story = { args: { variant: 'fog' } };

/** `color` is the lit side and `shade` the underside. */
export const Storm: Story = {
  args: { density: 1, color: '#c3cad9', shade: '#56607c', drift: -40 },
};
