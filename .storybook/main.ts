import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { aliases } from '../scripts/aliases.js';
import { writeManual } from '../scripts/llms.js';

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: writeManual(), to: '/llms.txt' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false },
  typescript: {
    // The default reader does not follow props that are spread over several files.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['src/**/*.tsx', 'src/three/layer/layers.ts'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // Leaves out the HTML attributes, which every component passes to its root. A prop from the table of properties has no declaration.
      propFilter: ({ declarations }) =>
        !declarations?.length ||
        declarations.some(({ fileName }) => !fileName.includes('node_modules')),
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { alias: aliases },
      // Every component starts with 'use client', which means nothing to a static site.
      build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
    }),
} satisfies StorybookConfig;
