import type { Meta } from '@storybook/react-vite';
import { Waves } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Waves',
  component: Waves,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Waves, tags: ['!dev', '!test'] };
