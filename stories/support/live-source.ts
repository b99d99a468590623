import type { StoryContext } from '@storybook/react-vite';
import { Children, Fragment, isValidElement, type ReactNode } from 'react';
import * as core from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import { givenArgs } from './given-args.js';
import { element, Expression, moduleOf, text, type Import } from '../../editor/code/jsx.js';

const MODULES = { 'react-parallax-scene': core, 'react-parallax-scene/scenery': scenery };

const recipes = new Map<unknown, { name: string; generate: unknown; given: unknown[] }>();

/** Generates an image or a palette that the shown source makes the same way, as a constant of this name. */
export function generated<Given extends unknown[], Result>(
  name: string,
  generate: (...given: Given) => Result,
  ...given: NoInfer<Given>
) {
  const result = generate(...given);
  recipes.set(result, { name, generate, given });
  return result;
}

const paths = new Map<unknown, string>();

/** A bundled file, which the shown source gives by this path. */
export function servedAs(path: string, url: string) {
  paths.set(url, path);
  return url;
}

/** A module that renders these elements. Their components are the library's, or in `modules`. */
export function sourceOf(root: ReactNode, modules: Record<string, object> = {}): Promise<string> {
  const imports = new Map<unknown, Import>(
    Object.entries({ ...MODULES, ...modules }).flatMap(([from, module]) =>
      Object.entries(module).map(([name, value]) => [value, [name, from]] as const),
    ),
  );
  const used: Import[] = [];
  const constants = new Set<string>();

  function nameOf(value: unknown): string {
    if (typeof value === 'string') return value;
    used.push(imports.get(value)!);
    return imports.get(value)![0];
  }

  function valueOf(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(valueOf);
    if (isValidElement(value)) return new Expression(jsxOf(value));
    // Storybook's loggers are no part of the example.
    if (typeof value === 'function') return undefined;
    const recipe = recipes.get(value);
    if (!recipe) return paths.get(value) ?? value;
    constants.add(
      `const ${recipe.name} = ${nameOf(recipe.generate)}(${JSON.stringify(recipe.given).slice(1, -1)});`,
    );
    return new Expression(recipe.name);
  }

  function jsxOf(node: ReactNode): string {
    if (!isValidElement<{ children?: ReactNode }>(node)) return text(String(node));
    const { children, ...props } = node.props;
    const inside = Children.toArray(children).map(jsxOf);
    if (node.type === Fragment) return inside.join('\n');
    const values = Object.entries(props).map(([prop, value]) => [prop, valueOf(value)]);
    return element(nameOf(node.type), Object.fromEntries(values), inside);
  }

  return moduleOf(jsxOf(root), used, [...constants].join('\n'));
}

/** The elements that a story gives for its controls' present values. It must use no hooks. */
export const rendered = (context: StoryContext) =>
  context.originalStoryFn(givenArgs(context) as never, context) as ReactNode;

/** Shows what a story renders as a module that can be pasted. */
export const liveSource = {
  language: 'tsx',
  transform: (_: string, context: StoryContext) => sourceOf(rendered(context)),
};
