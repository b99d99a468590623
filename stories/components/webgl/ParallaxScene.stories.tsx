import type { Meta, StoryObj } from '@storybook/react-vite';
import { ParallaxScene } from 'react-parallax-scene/three';
import { listed, sceneControls } from '../../support/controls.js';
import { canvasSource, inCanvas } from '../../webgl/source.js';
import { far, near } from '../backdrop.js';

export default {
  title: 'Components/WebGL/ParallaxScene',
  component: ParallaxScene,
  tags: ['autodocs'],
  parameters: {
    docs: { source: canvasSource },
    controls: { exclude: ['height', 'nonce', 'fade', 'lean', 'glare'] },
  },
  argTypes: { ...sceneControls, ...listed('children') },
} satisfies Meta;

export const Default: StoryObj<typeof ParallaxScene> = {
  tags: ['!dev'],
  args: {
    pointer: true,
    haze: { color: '#dcecf6', amount: 0.3 },
    depthOfField: { depth: 0.8, blur: 4 },
  },
  render: (props) =>
    inCanvas(
      <ParallaxScene {...props}>
        {far}
        {near}
      </ParallaxScene>,
    ),
};
