// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { shownSource } from '../shown-source.js';
import { EndlessStrip as Example } from './EndlessStrip.js';
import source from './EndlessStrip.tsx?raw';

export default {
  title: 'Examples/Endless strip',
  component: Example,
  parameters: shownSource(source),
} satisfies Meta;

/** Four tiles of unequal widths pass behind a boat that stays in place. */
export const EndlessStrip: StoryObj<typeof Example> = {
  name: 'Endless strip',
  args: { speed: 25, direction: 'right' },
  argTypes: {
    speed: { control: { type: 'range', min: 0, max: 400, step: 5 } },
    direction: { control: 'inline-radio', options: ['left', 'right'] },
  },
};
