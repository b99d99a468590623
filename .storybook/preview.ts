import type { Preview } from '@storybook/react-vite';
import { tidyPropTable } from './prop-tables.js';

// Storybook aims every link at its own window, where a story's "#section" would replace the sidebar.
document.addEventListener('click', ({ target }) => {
  (target as Element).closest('#storybook-root a[href^="#"]')?.setAttribute('target', '_self');
});

export default {
  argTypesEnhancers: [tidyPropTable],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    docs: { codePanel: true },
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      // Storybook opens on the first of these.
      storySort: {
        order: [
          'Landing page',
          'Playground',
          'Components',
          [
            'ParallaxScene',
            'Layer',
            'Clouds',
            'SceneControls',
            'Scenery',
            ['Complete scenes'],
            'WebGL',
            ['ParallaxScene', 'Layer'],
          ],
          'Scenery',
          ['Gallery'],
          'Examples',
          ['Hero'],
          'WebGL',
        ],
      },
    },
  },
} satisfies Preview;
