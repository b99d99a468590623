import '@fontsource-variable/inter';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Playground as Editor } from './Playground.js';

export default {
  title: 'Playground',
  component: Editor,
  parameters: { controls: { disable: true } },
} satisfies Meta<typeof Editor>;

export const Playground: StoryObj<typeof Editor> = {};
