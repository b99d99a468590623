import type { Meta } from '@storybook/react-vite';
import { Sky } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Sky',
  component: Sky,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Sky, tags: ['!dev', '!test'] };
