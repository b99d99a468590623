import type { Meta, StoryObj } from '@storybook/react-vite';
import { Sky } from 'react-parallax-scene/scenery';
import { LivingClouds, ParallaxScene } from 'react-parallax-scene/three';
import { color, fraction, layerControls, listed, range, words } from '../../support/controls.js';
import { canvasSource, inCanvas } from '../../webgl/source.js';
import { near } from '../backdrop.js';

export default {
  title: 'Components/WebGL/LivingClouds',
  component: LivingClouds,
  tags: ['autodocs'],
  parameters: {
    docs: { source: canvasSource },
    controls: {
      exclude:
        'repeat fit tileSize origin gap align mirror pixelated pauseOnHover blur alt breakpoints children boost z keyframes'.split(
          ' ',
        ),
    },
  },
  argTypes: {
    ...layerControls,
    depth: { ...layerControls.depth, table: { defaultValue: { summary: '0.9' } } },
    drift: { ...layerControls.drift, table: { defaultValue: { summary: '-8' } } },
    height: { ...words, table: { defaultValue: { summary: '"50%"' } } },
    ...listed('name'),
    seed: range(1, 100),
    density: fraction,
    lightAngle: range(-180, 180, 5),
    evolve: range(0, 20, 0.5),
    color,
    shade: color,
  },
} satisfies Meta;

export const Default: StoryObj<typeof LivingClouds> = {
  tags: ['!dev'],
  args: { height: '65%' },
  render: (props) =>
    inCanvas(
      <ParallaxScene pointer>
        <Sky orb={false} />
        <LivingClouds {...props} />
        {near}
      </ParallaxScene>,
    ),
};
