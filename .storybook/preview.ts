import type { Preview } from '@storybook/react-vite';

export default {
  parameters: { layout: 'fullscreen', a11y: { test: 'error' } },
} satisfies Preview;
