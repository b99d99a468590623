// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { shownSource } from '../shown-source.js';
import input from '../useHeldSide.ts?raw';
import { SpaceFlight as Example } from './SpaceFlight.js';
import source from './SpaceFlight.tsx?raw';

export default {
  title: 'Examples/Space flight',
  component: Example,
  parameters: shownSource(source, input),
} satisfies Meta;

/** The ship turns at 1 rad/s and the view turns with it. Click or tab into the scene for the keys. */
export const SpaceFlight: StoryObj = { name: 'Space flight' };
