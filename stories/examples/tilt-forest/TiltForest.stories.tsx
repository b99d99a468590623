// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { TiltPad } from '../../support/TiltPad.js';
import { shownSource } from '../shown-source.js';
import { TiltForest as Example } from './TiltForest.js';
import source from './TiltForest.tsx?raw';

export default { title: 'Examples/Tilt forest', parameters: shownSource(source) } satisfies Meta;

/** Tilt the phone to wander. On a desktop, drag the pad, or focus it and hold the arrow keys. */
export const TiltForest: StoryObj = {
  name: 'Tilt forest',
  render: () => (
    <Example>
      <TiltPad />
    </Example>
  ),
};
