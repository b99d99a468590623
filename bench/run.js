// Runs the benchmark that bench/README.md describes.
import { parseArgs } from 'node:util';
import { launchChromium } from '../scripts/chromium.js';
import { describeMachine, readSection, tidy, writeSection } from './harness/report.js';
import { startSite } from './harness/site.js';
import { withTab } from './harness/tab.js';
import { blocked } from './suites/blocked.js';
import { entrances } from './suites/entrances.js';
import { garbage } from './suites/garbage.js';
import { layers, ring, scenes } from './suites/growth.js';
import { hydration, landing } from './suites/hydration.js';
import { idle } from './suites/idle.js';
import { lcp } from './suites/lcp.js';
import {
  cards,
  day,
  drift,
  elements,
  gallery,
  glow,
  once,
  pinned,
  pointer,
  scroll,
  slowCards,
  stack,
  tilt,
  together,
} from './suites/peers.js';
import { parts, size } from './suites/size.js';
import { surfaces } from './suites/surfaces.js';

const SUITES = {
  drift,
  scroll,
  pointer,
  together,
  elements,
  once,
  tilt,
  pinned,
  gallery,
  stack,
  day,
  cards,
  'slow-cards': slowCards,
  lcp,
  glow,
  blocked,
  idle,
  size,
  parts,
  hydration,
  landing,
  entrances,
  layers,
  scenes,
  ring,
  garbage,
  surfaces,
};

const USAGE = `Usage: npm run bench -- [suite…] [options]

Suites: ${Object.keys(SUITES).join(', ')}. By default, all.

  --contender NAME  only this contender, a page's file name, or "release" (repeatable)
  --layers N        only this number of layers (repeatable)
  --rounds N        samples of each case
  --seconds N       length of a sample (1)
  --skip-pixels     leave out the check that every contender moves
  --write           put the tables in bench/README.md, each as its suite ends`;

function refuse(problem) {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        contender: { type: 'string', multiple: true },
        layers: { type: 'string', multiple: true },
        rounds: { type: 'string' },
        seconds: { type: 'string' },
        'skip-pixels': { type: 'boolean' },
        write: { type: 'boolean' },
      },
    });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals } = readArguments();
const { write, rounds, ...narrowing } = values;
const names = positionals.length ? positionals : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
const numbers = [values.layers ?? [], rounds ?? [], values.seconds ?? []].flat();
if (unknown) refuse(`There is no suite "${unknown}".`);
if (!numbers.every((number) => number > 0)) refuse('--layers, --rounds and --seconds are above 0.');
if (write && Object.keys(narrowing).length)
  refuse('--write takes whole suites and no other option but --rounds.');

const [browser, site] = await Promise.all([launchChromium(), startSite()]);
const bench = {
  browser,
  site,
  seconds: Number(values.seconds ?? 1),
  checksPixels: !values['skip-pixels'],
  rounds: (usual) => Number(rounds ?? usual),
  sizes: (usual) => values.layers?.map(Number) ?? usual,
  contenders: (all) => all.filter((name) => values.contender?.includes(name) ?? true),
  visit: (url, visit, options) => withTab(browser, url, visit, options),
  open: async (page, show, props, visit, options) =>
    bench.visit(await site.url(page, show, props), visit, options),
};

async function runSuite(name) {
  const start = performance.now();
  const markdown =
    (await SUITES[name](bench)) + (rounds ? `\n\nRun with \`--rounds ${rounds}\`.` : '');
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\n## ${name} (${seconds} s)\n\n${await tidy(markdown)}`);
  if (write) await writeSection(name, markdown);
}

const failed = [];
try {
  const machine = await describeMachine(browser);
  console.log(machine);
  if (write && positionals.length && (readSection('machine') || machine) !== machine) {
    throw new Error('The other tables are from another machine or browser. Write all the suites.');
  }
  if (write) await writeSection('machine', machine);
  for (const name of names) {
    // A run is long, so one suite's failure does not cost the others.
    await runSuite(name).catch((error) => {
      failed.push(name);
      console.error(`\n## ${name} failed\n`, error);
    });
  }
} finally {
  await browser.close();
  site.close();
}
if (failed.length) {
  console.error(`\nFailed: ${failed.join(' ')}`);
  process.exitCode = 1;
}
