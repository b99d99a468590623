import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layer, ParallaxScene, SceneControls, SceneDrag } from 'react-parallax-scene';
import { Contours, Shapes } from 'react-parallax-scene/scenery';
import { choice, listed } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { far, headline, HEIGHT, near } from './backdrop.js';

export default {
  title: 'Components/SceneDrag',
  component: SceneDrag,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  argTypes: { axis: choice('x', 'y', 'both') },
} satisfies Meta<typeof SceneDrag>;

type Story = StoryObj<typeof SceneDrag>;

const WAYS = { x: '↔', y: '↕', both: 'any way' };

/** Drag and let go. The scene has a `tabIndex`, so the arrow keys move it once it has the focus. */
export const Plane: Story = {
  args: { axis: 'both' },
  render: ({ axis = 'x' }) => (
    <ParallaxScene
      height={HEIGHT}
      scroll={false}
      tabIndex={0}
      role="group"
      aria-label="A map to drag"
      style={{ background: '#f6f4ff' }}
    >
      <Contours depth={0.5} />
      <Shapes repeat="both" />
      <Layer align="center">
        <h1 style={headline}>{`Drag ${WAYS[axis]}`}</h1>
      </Layer>
      <SceneDrag axis={axis} />
      <SceneControls />
    </ParallaxScene>
  ),
};

/** Travel and drift wait while the scene is held. A finger still scrolls the page up and down. */
export const Panorama: Story = {
  argTypes: listed('axis'),
  render: () => (
    <ParallaxScene height={HEIGHT} velocity={20}>
      {far}
      {near}
      <SceneDrag />
      <SceneControls />
    </ParallaxScene>
  ),
};
