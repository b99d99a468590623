// Finds or installs the three engines, then runs their tests with the arguments given.
import { spawnSync } from 'node:child_process';
import { aptInstall, canUseApt, ensureChromium, findOnPath } from './chromium.js';

/** Debian's packages, each with the programs that show it is there. */
const PACKAGES = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['Xvfb'],
};

const missing = Object.keys(PACKAGES).filter((name) => !findOnPath(...PACKAGES[name]));
if (missing.length && !canUseApt()) {
  console.error(`These tests need Debian's packages: sudo apt-get install ${missing.join(' ')}`);
  process.exit(1);
}
if (missing.length) aptInstall(...missing);

const { status } = spawnSync(
  process.execPath,
  [
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config=test/engines/vitest.config.ts',
    ...process.argv.slice(2),
  ],
  { stdio: 'inherit', env: { ...process.env, CHROMIUM_PATH: ensureChromium() } },
);
process.exit(status ?? 1);
