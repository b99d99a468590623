// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { about } from '../../support/about.js';
import { shownSource } from '../shown-source.js';
import input from '../useHeldSide.ts?raw';
import fitted from './Fitted.tsx?raw';
import { LoopingRooms as Example } from './LoopingRooms.js';
import source from './LoopingRooms.tsx?raw';

export default {
  title: 'Examples/Looping rooms',
  component: Example,
  parameters: shownSource(source, input, fitted),
} satisfies Meta;

export const LoopingRooms: StoryObj = {
  name: 'Looping rooms',
  decorators: [
    about({
      shows:
        'A camera that follows the player. The level scrolls only within 200 px of an edge, and the last room leads to the first.',
      keys: '← and → walk, as does holding either side.',
      reduced: 'It plays as usual, as it moves only when you do.',
    }),
  ],
};
