import type { Meta } from '@storybook/react-vite';
import { Shapes } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

// It takes `images` and `icons`, and no children.
const { children, ...argTypes } = layerControls;

export default {
  title: 'Components/Scenery/Shapes',
  component: Shapes,
  tags: ['autodocs'],
  argTypes,
} satisfies Meta;

export const Default = { ...gallery.Shapes, tags: ['!dev', '!test'] };
