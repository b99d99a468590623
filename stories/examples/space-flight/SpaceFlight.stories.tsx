// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { about } from '../../support/about.js';
import { shownSource } from '../shown-source.js';
import input from '../useHeldSide.ts?raw';
import { SpaceFlight as Example } from './SpaceFlight.js';
import source from './SpaceFlight.tsx?raw';

export default {
  title: 'Examples/Space flight',
  component: Example,
  parameters: shownSource(source, input),
} satisfies Meta;

export const SpaceFlight: StoryObj = {
  name: 'Space flight',
  decorators: [
    about({
      shows:
        'Five planes that repeat both ways. The ship turns at 1 rad/s, and the view turns with it.',
      keys: '← and → turn, as does holding either side.',
      reduced: 'The ship turns, but does not fly.',
    }),
  ],
};
