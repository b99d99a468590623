// oxlint-disable import/default -- Vite gives the text of a file imported with ?raw.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { about } from '../../support/about.js';
import { shownSource } from '../shown-source.js';
import { Hero as Example } from './Hero.js';
import source from './Hero.tsx?raw';

export default { title: 'Examples/Hero', parameters: shownSource(source) } satisfies Meta;

export const Hero: StoryObj = {
  decorators: [
    about({
      shows:
        'Scroll, and the headline sinks behind the rocks. The layers also sway with the pointer and tilt.',
      keys: '↑ and ↓ scroll. Tab reaches the link and Pause.',
      reduced: 'It scrolls as one still picture.',
      edge: 'bottom',
    }),
  ],
  render: () => (
    <main style={{ background: '#24122f', color: '#f3d5c4', font: '1.25rem/1.6 Georgia, serif' }}>
      <Example />
      <section
        id="route"
        style={{ maxWidth: '32em', minHeight: '70svh', margin: 'auto', padding: '15svh 24px' }}
      >
        <h2 style={{ color: '#fff3dc', fontSize: '2.2em', lineHeight: 1.1 }}>
          Five days down the river
        </h2>
        <p>
          Set out from the north rim before dawn, follow the water between the buttes, and sleep
          where the light runs out. On the last morning a balloon takes you back over all of it.
        </p>
      </section>
    </main>
  ),
};
