// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { shownSource } from '../examples/shown-source.js';
import input from '../examples/useHeldSide.ts?raw';
import { about } from '../support/about.js';
import { DriftingClouds as Example } from './DriftingClouds.js';
import code from './DriftingClouds.tsx?raw';

export default {
  title: 'Scenery/Drifting clouds',
  component: Example,
  args: { drift: -3, rate: -0.01, walkingSpeed: 120 },
  argTypes: {
    drift: { control: { type: 'range', min: -30, max: 30 } },
    rate: { control: { type: 'range', min: -0.1, max: 0.1, step: 0.005 } },
    walkingSpeed: { control: { type: 'range', min: 0, max: 600, step: 20 } },
  },
  parameters: shownSource(code, input),
} satisfies Meta<typeof Example>;

export const DriftingClouds: StoryObj<typeof Example> = {
  name: 'Drifting clouds',
  decorators: [
    about({
      shows:
        'The clouds drift left at 3 px/s: 1.8 while you walk right, and 4.2 while you walk left.',
      keys: '← and → walk, as do Space and Enter on either button.',
    }),
  ],
};
