// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { about } from '../../support/about.js';
import { TiltPad } from '../../../editor/ui/stage/TiltPad.js';
import { shownSource } from '../shown-source.js';
import { TiltForest as Example } from './TiltForest.js';
import source from './TiltForest.tsx?raw';

export default { title: 'Examples/Tilt forest', parameters: shownSource(source) } satisfies Meta;

export const TiltForest: StoryObj = {
  name: 'Tilt forest',
  decorators: [
    about({
      shows: 'Tilt the phone to wander. Each layer has its own rates, and stops at its own edge.',
      keys: 'The four arrows stand in for a phone, as does dragging the pad.',
    }),
  ],
  render: () => (
    <Example>
      <TiltPad takesAllKeys />
    </Example>
  ),
};
