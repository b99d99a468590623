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

/** A name, and the module that it is imported from. */
export type Import = readonly [name: string, from: string];

function importsOf(used: Import[]): string {
  const modules = [...new Set(used.map(([, from]) => from))].sort();
  const namesFrom = (module: string) =>
    [...new Set(used.filter(([, from]) => from === module).map(([name]) => name))].sort();
  return modules.map((module) => `import { ${namesFrom(module)} } from '${module}';`).join('');
}

/** A formatted module around some JSX. */
export function moduleOf(jsx: string, used: Import[], constants = ''): Promise<string> {
  return format(`${importsOf(used)}\n\n${constants}\n\nexport function Hero() { return ${jsx}; }`, {
    parser: 'babel',
    plugins: [babel, estree as never],
    singleQuote: true,
    printWidth: 100,
  });
}
