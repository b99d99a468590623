// Joins the README and the pages in its table of docs into llms.txt, for coding assistants.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');

/** Prettier pads a table's cells, which only costs a reader of plain text. */
const unpadTables = (text) =>
  text.replace(/^\|.*/gm, (row) => row.replace(/ {2,}/g, ' ').replace(/-{4,}/g, '---'));

export function manualText() {
  const readme = read('README.md');
  const { name, description } = JSON.parse(read('package.json'));
  const pages = [...readme.matchAll(/^\| \[.+?\]\((docs\/.+?)\)/gm)].map(([, path]) => path);
  return [
    `# ${name}\n\n> ${description}\n`,
    'This is the whole manual. Each page starts with a comment that gives its path, which is what links refer to.\n',
    ...['README.md', ...pages].map((path) => `<!-- ${path} -->\n\n${unpadTables(read(path))}`),
  ].join('\n');
}

/** Gives the file's path. */
export function writeManual() {
  const path = fileURLToPath(new URL('llms.txt', ROOT));
  writeFileSync(path, manualText());
  return path;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeManual();
