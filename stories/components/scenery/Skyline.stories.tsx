import type { Meta } from '@storybook/react-vite';
import { Skyline } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Skyline',
  component: Skyline,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Skyline, tags: ['!dev', '!test'] };
