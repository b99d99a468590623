// Finds or installs Chromium, then runs Vitest with the arguments given.
import { spawnSync } from 'node:child_process';
import { ensureChromium } from './chromium.js';

const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, CHROMIUM_PATH: ensureChromium() } },
);
process.exit(status ?? 1);
