import type { Meta } from '@storybook/react-vite';
import { Mountains } from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { layerControls } from '../../support/controls.js';

export default {
  title: 'Components/Scenery/Mountains',
  component: Mountains,
  tags: ['autodocs'],
  argTypes: layerControls,
} satisfies Meta;

export const Default = { ...gallery.Mountains, tags: ['!dev', '!test'] };
