import type { Decorator } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { ReducedNotice } from '../stories/support/about.js';
import { givenArgs } from '../stories/support/given-args.js';

/** A prop that is read once, on mount, starts the story afresh when it changes. */
export const withGivenArgs: Decorator = (Story, context) => {
  // oxlint-disable-next-line react/rules-of-hooks -- Storybook's own hook, which is for decorators
  const [, updateArgs] = useArgs();
  const args = givenArgs(context);
  // While the control holds the pause, the story's own button works the control.
  const isHeld = args.paused !== undefined;
  if (isHeld) args.onPausedChange = (paused: boolean) => updateArgs({ paused });
  return <Story key={`${args.defaultPaused} ${isHeld}`} args={args} />;
};

/** The examples say so in their own words. */
export const withReducedNotice: Decorator = (Story, { title, args }) => (
  <>
    <Story />
    {/^(Components|Scenery\/Gallery)/.test(title) && args.reducedMotion !== 'never' && (
      <ReducedNotice />
    )}
  </>
);
