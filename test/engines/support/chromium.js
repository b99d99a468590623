import { launchChromium } from '../../../scripts/chromium.js';
import { screenshot } from '../../support/screenshot.js';

export async function launch() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    resize: (width, height) => page.setViewportSize({ width, height }),
    capture: () => screenshot(page),
    moveMouse: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    wheel: (x, y, deltaY) => page.mouse.move(x, y).then(() => page.mouse.wheel(0, deltaY)),
    close: () => browser.close(),
  };
}
