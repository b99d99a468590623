import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({
    base: 'dark',
    brandTitle: 'react-parallax-scene',
    brandUrl: './',
    brandTarget: '_self',
  }),
  layoutCustomisations: {
    // These two are whole pages with no controls, and need the room.
    showPanel: ({ storyId }: { storyId?: string }, byDefault: boolean) =>
      byDefault && !/^(landing-page|playground)--/.test(storyId ?? ''),
  },
});
