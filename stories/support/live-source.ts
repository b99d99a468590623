import type { StoryContext } from '@storybook/react-vite';
import { Children, Fragment, isValidElement, type ReactNode } from 'react';
import * as core from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import { element, Expression, moduleOf, text } from './jsx.js';

const NAMES = new Map<unknown, string>(
  Object.entries({ ...core, ...scenery }).map(([name, value]) => [value, name]),
);

const recipes = new Map<unknown, { name: string; generator: string; options?: object }>();

/** Generates an image that the shown source makes the same way, as a constant of this name. */
export function generated<Options extends object>(
  name: string,
  generate: (options?: Options) => scenery.SceneryImage,
  options?: NoInfer<Options>,
) {
  const image = generate(options);
  recipes.set(image, { name, generator: NAMES.get(generate)!, options });
  return image;
}

function sourceOf(root: ReactNode): Promise<string> {
  const used = new Set<string>();
  const constants = new Set<string>();

  function valueOf(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(valueOf);
    if (isValidElement(value)) return new Expression(jsxOf(value));
    // Storybook's loggers are no part of the example.
    if (typeof value === 'function') return undefined;
    const recipe = recipes.get(value);
    if (!recipe) return value;
    used.add(recipe.generator);
    constants.add(
      `const ${recipe.name} = ${recipe.generator}(${JSON.stringify(recipe.options) ?? ''});`,
    );
    return new Expression(recipe.name);
  }

  function jsxOf(node: ReactNode): string {
    if (!isValidElement<{ children?: ReactNode }>(node)) return text(String(node));
    const { children, ...props } = node.props;
    const inside = Children.toArray(children).map(jsxOf);
    if (node.type === Fragment) return inside.join('\n');
    const name = NAMES.get(node.type);
    if (name) used.add(name);
    const values = Object.entries(props).map(([prop, value]) => [prop, valueOf(value)]);
    return element(name ?? String(node.type), Object.fromEntries(values), inside);
  }

  return moduleOf(jsxOf(root), used, [...constants].join('\n'));
}

/**
 * Shows what a story renders, with its controls' present values, as a module that can be pasted.
 * The story must use no hooks, and only the library's components.
 */
export const liveSource = {
  language: 'tsx',
  transform: (_: string, context: StoryContext) =>
    sourceOf(context.originalStoryFn(context.args as never, context) as ReactNode),
};
