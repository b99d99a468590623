import type { Meta, StoryObj } from '@storybook/react-vite';
import { CanvasBoundary, ParallaxScene } from 'react-parallax-scene/three';
import { listed, words } from '../../support/controls.js';
import { canvasSource, inCanvas } from '../../webgl/source.js';
import { far, near } from '../backdrop.js';

export default {
  title: 'Components/WebGL/CanvasBoundary',
  component: CanvasBoundary,
  tags: ['autodocs'],
  parameters: { docs: { source: canvasSource } },
  argTypes: { fallback: words, ...listed('children') },
} satisfies Meta;

export const Default: StoryObj<typeof CanvasBoundary> = {
  tags: ['!dev'],
  args: { fallback: 'This needs WebGL.' },
  render: (props) =>
    inCanvas(
      <ParallaxScene pointer>
        {far}
        {near}
      </ParallaxScene>,
      props,
    ),
};
