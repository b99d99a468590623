// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { about } from '../../support/about.js';
import { shownSource } from '../shown-source.js';
import { EndlessStrip as Example } from './EndlessStrip.js';
import source from './EndlessStrip.tsx?raw';

export default {
  title: 'Examples/Endless strip',
  component: Example,
  parameters: shownSource(source),
} satisfies Meta;

export const EndlessStrip: StoryObj<typeof Example> = {
  name: 'Endless strip',
  decorators: [
    about({
      shows: 'Four tiles of unequal widths pass behind a boat that stays in place.',
      keys: 'Tab, then Space, pauses it.',
    }),
  ],
  args: { speed: 25, direction: 'right' },
  argTypes: {
    speed: { control: { type: 'range', min: 0, max: 400, step: 5 } },
    direction: { control: 'inline-radio', options: ['left', 'right'] },
  },
};
