import type { StoryContext } from '@storybook/react-vite';

/**
 * The props that a story's controls stand for. A control that is still at its `start` only shows
 * the default, so its prop is left out, of the story and of the shown source.
 */
export function givenArgs({ args, argTypes }: Pick<StoryContext, 'args' | 'argTypes'>) {
  const given = Object.entries(args).flatMap(([name, value]) => {
    const { start, mapping } = { ...argTypes[name] };
    if (start !== undefined && JSON.stringify(value) === JSON.stringify(start)) return [];
    return [[name, (typeof value === 'string' && mapping?.[value]) || value]];
  });
  return Object.fromEntries(given);
}
