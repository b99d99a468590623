import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layer, ParallaxScene } from 'react-parallax-scene/three';
import { imageProps, layerControls, listed, range } from '../../support/controls.js';
import { field, fieldDepth } from '../../webgl/lavender.js';
import { canvasSource, inCanvas } from '../../webgl/source.js';

/** The DOM's `<Layer>`, with three objects for children, and a depth map if you have one. */
export default {
  title: 'Components/WebGL/Layer',
  component: Layer,
  tags: ['autodocs'],
  parameters: {
    docs: { source: canvasSource },
    controls: { exclude: ['alt', 'blur', 'cover', 'sources', 'boost', 'z', 'keyframes'] },
  },
  argTypes: {
    ...layerControls,
    ...imageProps,
    ...listed('src tiles onTileChange'),
    depthMap: { control: false },
    depthRange: range(0, 2, 0.05),
  },
} satisfies Meta;

export const Default: StoryObj<typeof Layer> = {
  tags: ['!dev'],
  args: { depthRange: 1 },
  render: (props) =>
    inCanvas(
      <ParallaxScene pointer>
        <Layer src={field} depthMap={fieldDepth} {...props} />
      </ParallaxScene>,
    ),
};
