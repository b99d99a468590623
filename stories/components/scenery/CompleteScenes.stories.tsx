import type { Meta } from '@storybook/react-vite';
import * as scenery from 'react-parallax-scene/scenery';
import * as gallery from '../../scenery/Gallery.stories.js';
import { listed, sceneControls } from '../../support/controls.js';

/** All the complete scenes take the same props. */
export default {
  title: 'Components/Scenery/Complete scenes',
  component: scenery.MountainDusk,
  tags: ['autodocs'],
  argTypes: {
    ...sceneControls,
    ...listed('midground darkPalette darkMode'),
    headline: { name: 'children', description: 'Content, centred over the sky.', type: 'string' },
  },
} satisfies Meta;

export const MountainDusk = { ...gallery.MountainDusk, tags: ['!dev', '!test'] };
export const MistyForest = { ...gallery.MistyForest, tags: ['!dev', '!test'] };
export const OceanDay = { ...gallery.OceanDay, tags: ['!dev', '!test'] };
export const NightCity = { ...gallery.NightCity, tags: ['!dev', '!test'] };
export const BrandGlow = { ...gallery.BrandGlow, tags: ['!dev', '!test'] };
export const PaperCut = { ...gallery.PaperCut, tags: ['!dev', '!test'] };
export const DeepSpace = { ...gallery.DeepSpace, tags: ['!dev', '!test'] };
export const DesertDunes = { ...gallery.DesertDunes, tags: ['!dev', '!test'] };
export const WinterNight = { ...gallery.WinterNight, tags: ['!dev', '!test'] };
