// Reads the README's table of effects, for the script that measures them and the test that compiles them.
import { readFileSync } from 'node:fs';

export const README = new URL('../README.md', import.meta.url);

/** Each row, with a module that exports its JSX as `Effect`. */
export function readEffects() {
  const rows = readFileSync(README, 'utf8').matchAll(/^(\| \[.+?\| `(<.+>)` +\|).*$/gm);
  return [...rows].map(([row, start, jsx]) => {
    const imports = [...new Set(jsx.match(/(?<=<)[A-Z]\w+|\w+Palette|paletteFrom/g))].map(
      (name) => {
        const entry = /^(Parallax|Layer)/.test(name) ? '' : '/scenery';
        return `import { ${name} } from 'react-parallax-scene${entry}';\n`;
      },
    );
    return { row, start, module: `${imports.join('')}export const Effect = () => ${jsx};` };
  });
}
