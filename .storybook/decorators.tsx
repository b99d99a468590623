import type { Decorator } from '@storybook/react-vite';
import { ReducedNotice } from '../stories/support/about.js';
import { givenArgs } from '../stories/support/given-args.js';

/** A prop that is read once, on mount, starts the story afresh when it changes. */
export const withGivenArgs: Decorator = (Story, context) => {
  const args = givenArgs(context);
  return <Story key={`${args.defaultPaused}`} args={args} />;
};

/** The examples say so in their own words. */
export const withReducedNotice: Decorator = (Story, { title, viewMode, args }) => (
  <>
    <Story />
    {viewMode === 'story' &&
      /^(Components|Scenery\/Gallery)/.test(title) &&
      args.reducedMotion !== 'never' && <ReducedNotice />}
  </>
);
