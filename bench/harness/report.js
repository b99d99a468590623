import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { RELEASE } from '../../scripts/check-out.js';

const DOC = fileURLToPath(new URL('../README.md', import.meta.url));

export const OURS = 'react-parallax-scene';
export const RELEASED = 'release';

const NAMES = {
  'one-palette': 'The same scene with one palette',
  still: 'Still page',
  'frame-loop': 'Plain frame loop',
  [OURS]: `**${OURS}**`,
  [RELEASED]: `Release ${RELEASE}`,
};
const PACKAGES = { 'paper-shaders': '@paper-design/shaders-react' };

export function nameOf(contender) {
  const name = PACKAGES[contender] ?? contender;
  return NAMES[contender] ?? `${name} ${versionOf(name)}`;
}

export const verdict = (isMet) => (isMet ? 'met' : '**missed**');

/** A Markdown table from rows that all have the same keys, which are its headings. */
export function table(rows) {
  const headings = Object.keys(rows[0] ?? {});
  const lines = [headings, headings.map(() => '---'), ...rows.map(Object.values)];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export async function tidy(markdown) {
  return format(markdown, { ...(await resolveConfig(DOC)), filepath: DOC });
}

function versionOf(name, folder = '..') {
  const file = new URL(`${folder}/node_modules/${name}/package.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')).version;
}

export async function describeMachine(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { gpu } = await devtools.send('SystemInfo.getInfo');
  const compositing = gpu.featureStatus.gpu_compositing === 'enabled' ? 'GPU' : 'software';
  return (
    `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}. ` +
    `Headless Chromium ${browser.version()} with ${compositing} compositing. React ${versionOf('react', '../..')}.`
  );
}

const section = (name) => new RegExp(`(<!-- bench:${name} -->)([^]*?)(<!-- /bench -->)`);

export const readSection = (name) => section(name).exec(readFileSync(DOC, 'utf8'))?.[2].trim();

/** Replaces what stands between a section's marks in bench/README.md. */
export async function writeSection(name, markdown) {
  if (readSection(name) === undefined) throw new Error(`${DOC} has no section bench:${name}.`);
  const doc = readFileSync(DOC, 'utf8').replace(
    section(name),
    (_, open, _old, close) => `${open}\n\n${markdown}\n\n${close}`,
  );
  writeFileSync(DOC, await tidy(doc));
}
