import type { Preview } from '@storybook/react-vite';
import { findStarts, openOnStarts } from './control-starts.js';
import { withGivenArgs, withReducedNotice } from './decorators.js';
import { DocsPage } from './DocsPage.js';
import { tidyPropTable } from './prop-tables.js';

// Storybook aims every link at its own window, where a story's "#section" would replace the sidebar.
document.addEventListener('click', ({ target }) => {
  (target as Element).closest('#storybook-root a[href^="#"]')?.setAttribute('target', '_self');
});

export default {
  argTypesEnhancers: [tidyPropTable, findStarts],
  argsEnhancers: [openOnStarts],
  decorators: [withGivenArgs, withReducedNotice],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    // A story's room is kept before it renders, or a link to a later one would land short.
    docs: { codePanel: true, page: DocsPage, story: { height: '340px' } },
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      // Storybook opens on the first of these.
      storySort: {
        order: [
          'Landing page',
          'Recipes',
          'Playground',
          'Components',
          [
            'ParallaxScene',
            'Layer',
            'Parallax',
            'ParallaxBackground',
            'Clouds',
            'Artboard',
            'SceneDrag',
            'SceneControls',
            'ParallaxConfig',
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
