import type { Meta } from '@storybook/react-vite';
import { Stars } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Stars',
  component: Stars,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Stars, tags: ['!dev', '!test'] };
