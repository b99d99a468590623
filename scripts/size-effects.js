// Writes into the README's table what a page with each effect downloads: `npm run size:effects`.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { ROOT } from './aliases.js';
import { launchChromium } from './chromium.js';
import { readEffects, README } from './readme-effects.js';
import { weighPages } from './size.js';

const compilerOptions = { jsx: ts.JsxEmit.ReactJSX, target: ts.ScriptTarget.ESNext };
const browser = await launchChromium();
let readme = readFileSync(README, 'utf8');
for (const { row, start, module } of readEffects()) {
  const source = ts.transpileModule(module, { compilerOptions }).outputText;
  const page = "h('section', { style: { marginTop: 800, minHeight: 400 } }, h(Effect))";
  const effect = { source, names: ['Effect'], page };
  const [{ inAll }] = await weighPages(browser, ROOT, { effect });
  readme = readme.replace(row, `${start} ${Math.round(inAll / 1000)} |`);
}
await browser.close();
writeFileSync(
  README,
  await format(readme, { ...(await resolveConfig(README)), parser: 'markdown' }),
);
