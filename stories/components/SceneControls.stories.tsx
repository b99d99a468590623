import type { Meta, StoryObj } from '@storybook/react-vite';
import { ParallaxScene, SceneControls } from 'react-parallax-scene';
import { fn } from 'storybook/test';
import { listed } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { far, HEIGHT, near } from './backdrop.js';

export default {
  title: 'Components/SceneControls',
  component: SceneControls,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  args: { onPausedChange: fn() },
  argTypes: listed('paused onPausedChange tiltLabel'),
  render: (props) => (
    <ParallaxScene height={HEIGHT} velocity={60} tilt>
      {far}
      {near}
      <SceneControls {...props} />
    </ParallaxScene>
  ),
} satisfies Meta<typeof SceneControls>;

type Story = StoryObj<typeof SceneControls>;

/** The toggle shows only in a scene that moves by itself. Its label is its tooltip and its name. */
export const Default: Story = {};

/** Every label is a prop. */
export const Translated: Story = {
  args: {
    lang: 'de',
    pauseLabel: 'Anhalten',
    playLabel: 'Abspielen',
    tiltLabel: 'Neigen erlauben',
  },
};

/** `style` moves the controls to another corner. */
export const Placed: Story = { args: { style: { inset: '16px auto auto 16px' } } };
