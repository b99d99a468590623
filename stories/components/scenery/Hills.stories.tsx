import type { Meta } from '@storybook/react-vite';
import { Hills } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Hills',
  component: Hills,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Hills, tags: ['!dev', '!test'] };
