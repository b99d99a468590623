import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const DISABLED_FEATURES = [
  // Each new window would start a process for the address bar's menus, which costs more than a test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so this one repeats what Playwright switches off.
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay',
  'MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
];

/** Keeps the browser from calling home, and from work that no page needs. */
export const CHROMIUM_ARGS = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--enable-unsafe-swiftshader',
];

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function canUseApt() {
  return process.getuid?.() === 0 && Boolean(findOnPath('apt-get'));
}

export function aptInstall(...packages) {
  execSync(`apt-get update && apt-get install -y --no-install-recommends ${packages.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** The CHROMIUM_PATH setting, then PATH, then a browser that Playwright has installed. */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting))
    throw new Error(`CHROMIUM_PATH is ${setting}, which does not exist.`);
  return setting || findOnPath(...NAMES) || [chromium.executablePath()].find(existsSync);
}

export function ensureChromium() {
  if (!findChromium()) {
    const source = canUseApt() ? "Debian's package" : "Playwright's build";
    console.log(`No Chromium in CHROMIUM_PATH or on PATH. Installing ${source}…`);
    if (canUseApt()) aptInstall('chromium', 'fonts-liberation');
    else execSync('npx playwright install chromium', { stdio: 'inherit' });
  }
  return findChromium();
}

export function launchChromium(...args) {
  return chromium.launch({ executablePath: ensureChromium(), args: [...CHROMIUM_ARGS, ...args] });
}
