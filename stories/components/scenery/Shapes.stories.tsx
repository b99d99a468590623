import type { Meta } from '@storybook/react-vite';
import { Shapes } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Shapes',
  component: Shapes,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Shapes, tags: ['!dev', '!test'] };
