import type { Meta } from '@storybook/react-vite';
import { Aurora } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Aurora',
  component: Aurora,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Aurora, tags: ['!dev', '!test'] };
