import { isKeyframeProp } from '../core/keyframes.js';

export function classNames(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** The props for a component's root element: all but keyframes, and those that an `own` pattern names. */
export function rootAttributes(props: object, ...own: RegExp[]): Record<string, unknown> {
  const isOwn = (name: string): boolean =>
    isKeyframeProp(name) || own.some((pattern) => pattern.test(name));
  return Object.fromEntries(Object.entries(props).filter(([name]) => !isOwn(name)));
}
