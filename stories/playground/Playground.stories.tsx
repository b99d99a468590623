import '@fontsource-variable/inter';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Playground as Editor } from '../../editor/Playground.js';

export default {
  title: 'Playground',
  component: Editor,
  parameters: { controls: { disable: true }, docs: { codePanel: false } },
} satisfies Meta<typeof Editor>;

export const Playground: StoryObj<typeof Editor> = {};
