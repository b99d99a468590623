import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { eventually, openTab } from './support/index.js';

const tab = openTab(new URL('editor-pages.tsx', import.meta.url));

/** The layers' names and depths, and the width of each image that has loaded in the preview. */
const expectScene = (expected) =>
  eventually(async () => {
    const scene = await tab.run(() => [
      ...[...document.querySelectorAll('.pg-name, .pg-depth')].map((cell) => cell.textContent),
      ...[...(document.querySelector('iframe')?.contentDocument.images ?? [])].map(
        (image) => image.naturalWidth,
      ),
    ]);
    expect(scene).toEqual(expected);
  });

async function click(selector) {
  await tab.run((target) => probe.find(target).scrollIntoView({ block: 'center' }), selector);
  const { x, y, width, height } = await tab.box(selector);
  await tab.click(Math.round(x + width / 2), Math.round(y + height / 2));
}

async function open(database) {
  await tab.open('Editor', { database });
  await eventually(() => tab.box('iframe'));
}

const drop = (name, bytes) =>
  tab.run(
    (fileName, content) => {
      const file = new File([new Uint8Array(content)], fileName);
      const items = [{ kind: 'file', webkitGetAsEntry: () => null, getAsFile: () => file }];
      const event = new Event('drop', { bubbles: true });
      probe
        .find('main')
        .dispatchEvent(Object.assign(event, { dataTransfer: { types: ['Files'], items } }));
    },
    name,
    [...bytes],
  );

test('an edit is there after a reload, and in the saved file', async () => {
  await open('first');
  await drop(
    'sky.png',
    PNG.sync.write(
      Object.assign(new PNG({ width: 64, height: 36 }), { data: Buffer.alloc(64 * 36 * 4, 255) }),
    ),
  );
  await expectScene(['sky.png', '1.00', 64]);

  await click('[aria-label="Depth value"]');
  await tab.run(
    () => (document.activeElement.select(), document.execCommand('insertText', false, '0.6')),
  );
  await click('[role=tab]:last-child');
  await eventually(async () =>
    expect(await tab.run(() => probe.find('.pg-status').textContent)).toMatch(
      /^Kept in this browser/,
    ),
  );
  await open('first');
  await expectScene(['sky.png', '0.60', 64]);

  await tab.run(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
    };
  });
  await click('.pg-unfiled');
  const saved = await eventually(async () => [...(await tab.run(() => window.saved))]);
  await open('second');
  await drop('scene.zip', saved);
  await expectScene(['sky.png', '0.60', 64]);
});
