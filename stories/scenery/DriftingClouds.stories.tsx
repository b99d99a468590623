import type { Meta, StoryObj } from '@storybook/react-vite';
import { DriftingClouds as Example } from './DriftingClouds.js';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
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
  parameters: { docs: { source: { code, language: 'tsx' } } },
} satisfies Meta<typeof Example>;

/** The clouds drift left at 3 px/s: 1.8 while you walk right, and 4.2 while you walk left. */
export const DriftingClouds: StoryObj<typeof Example> = { name: 'Drifting clouds' };
