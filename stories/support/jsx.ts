import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';

/** Code to write as it is, where a prop's value would otherwise be written as data. */
export class Expression {
  constructor(readonly code: string) {}
}

function literal(value: unknown): string {
  if (value instanceof Expression) return value.code;
  return Array.isArray(value) ? `[${value.map(literal)}]` : JSON.stringify(value);
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  const isPlain = typeof value === 'string' && !/["&]/.test(value);
  return isPlain ? `${name}="${value}"` : `${name}={${literal(value)}}`;
}

export function element(tag: string, props: object, children: string[] = []): string {
  const given = Object.entries(props).filter(([, value]) => value !== undefined);
  const opening = [tag, ...given.map(attribute)].join(' ');
  return children.length ? `<${opening}>\n${children.join('\n')}\n</${tag}>` : `<${opening} />`;
}

/** Anything that JSX would read as code, an entity or spare space goes in a string. */
export function text(words: string): string {
  return /[{}<>&]|[^\S ]|^ | $| {2}/.test(words) ? `{${JSON.stringify(words)}}` : words;
}

const CORE = new Set(['Clouds', 'Layer', 'ParallaxScene', 'SceneControls']);

function importsOf(used: Iterable<string>): string {
  const names = [...new Set(used)].sort();
  const line = (own: string[], from: string) =>
    own.length ? `import { ${own} } from '${from}';` : '';
  return (
    line(
      names.filter((name) => CORE.has(name)),
      'react-parallax-scene',
    ) +
    line(
      names.filter((name) => !CORE.has(name)),
      'react-parallax-scene/scenery',
    )
  );
}

/** A formatted module around some JSX, which imports the library's names that are `used`. */
export function moduleOf(jsx: string, used: Iterable<string>, constants = ''): Promise<string> {
  return format(`${importsOf(used)}\n\n${constants}\n\nexport function Hero() { return ${jsx}; }`, {
    parser: 'babel',
    plugins: [babel, estree as never],
    singleQuote: true,
    printWidth: 100,
  });
}
