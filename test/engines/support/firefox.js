import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../../scripts/chromium.js';
import { openScreen } from './screen.js';

/** Keeps the browser from calling home, beyond what Puppeteer switches off. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  // Puppeteer loses track of a page that comes out of the back-forward cache.
  'browser.sessionhistory.max_total_viewers': 0,
};

export async function launch() {
  const screen = await openScreen();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findOnPath('firefox-esr', 'firefox'),
    headless: false,
    args: ['--width=1300', '--height=1050'],
    env: screen.env,
    extraPrefsFirefox: PREFERENCES,
    timeout: 100_000,
  });
  const [page] = await browser.pages();
  const view = '({x: mozInnerScreenX, y: mozInnerScreenY, width: innerWidth, height: innerHeight})';
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    resize: (width, height) => page.setViewport({ width, height }),
    capture: async () => screen.capture(await page.evaluate(view)),
    moveMouse: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    wheel: (x, y, deltaY) => page.mouse.move(x, y).then(() => page.mouse.wheel({ deltaY })),
    close: () => browser.close().finally(screen.close),
  };
}
