import '@fontsource-variable/fraunces/opsz-italic.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/inter';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { LandingPage } from './LandingPage.js';

export default {
  title: 'Landing page',
  component: LandingPage,
  parameters: { docs: { codePanel: false } },
} satisfies Meta<typeof LandingPage>;

export const Page: StoryObj<typeof LandingPage> = { name: 'Landing page' };
