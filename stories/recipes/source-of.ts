import { shownSource } from '../examples/shown-source.js';

const FILES = import.meta.glob<string>(['./*.{tsx,css}', '!./*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Story parameters that show a recipe's component, and under it its style sheet. */
export function sourceOf(name: string) {
  const css = FILES[`./${name}.css`];
  return shownSource(FILES[`./${name}.tsx`]!, css ? `\n/* ${name}.css\n\n${css}*/\n` : '');
}
