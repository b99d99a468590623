import type { Meta, StoryObj } from '@storybook/react-vite';
import { Parallax, ParallaxConfig, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { fn } from 'storybook/test';
import { listed } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { balloon, far, HEIGHT, near } from './backdrop.js';

const BAR = 68;
const header = {
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  height: BAR,
  paddingInline: 16,
  background: '#12305a',
  color: '#fff',
  font: '700 18px system-ui',
};

export default {
  title: 'Components/ParallaxConfig',
  component: ParallaxConfig,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  args: { onPausedChange: fn() },
  argTypes: listed('children nonce persist onPausedChange'),
  render: (props) => (
    <ParallaxConfig {...props}>
      <div style={header}>
        <Parallax rotate={[-10, 10]} loop={1.5} easing="ease-in-out">
          <img
            src={balloon}
            alt=""
            width={36}
            style={{ display: 'block', imageRendering: 'pixelated' }}
          />
        </Parallax>
        <span style={{ flex: 1 }}>Updraft</span>
        <SceneControls />
      </div>
      <ParallaxScene height={HEIGHT - BAR} velocity={60} pointer>
        {far}
        {near}
      </ParallaxScene>
    </ParallaxConfig>
  ),
} satisfies Meta<typeof ParallaxConfig>;

type Story = StoryObj<typeof ParallaxConfig>;

/** The one switch in the header stops the swinging logo and the scene. */
export const Default: Story = {};

/** Pause, and reload the page: it is still paused. */
export const Remembered: Story = {
  args: { persist: 'storybook-pause' },
  argTypes: listed('defaultPaused'),
};
