import { screen } from '@testing-library/react';
import { writePsd } from 'ag-psd';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { pixelsOf, placeOf, settle } from '../../../test/browser/support/index.js';
import {
  alert,
  copyJsx,
  drop,
  imageFile,
  inPreview,
  openEditor,
  openWithImages,
  pickInDialog,
  press,
  previewLayers,
  rows,
  sheetFiles,
  slide,
  startFrom,
  transferOf,
} from './support.js';

const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
const sceneName = () => screen.getByLabelText('Scene name').value;
const paste = (clipboardData) =>
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));

/** An artboard then lies exactly on the scene, with no room around it. */
async function withoutSway() {
  await press('Scene', 'tab');
  slide('Sway', 0);
  await settle();
}

/** The colours at these shares of the preview. */
async function colorsAt(...points) {
  await Promise.all(inPreview('img').map((image) => image.decode()));
  await settle();
  const { at, width, height } = await pixelsOf(screen.getByTitle('Preview'));
  return points.map(([x, y]) =>
    at(x * width, y * height)
      .map((value) => Math.round(value / 51))
      .join(''),
  );
}

test('a zip as a Mac makes it replaces the untouched preset, and says what it left out', async () => {
  await openEditor('Misty forest');
  const [sky, far, near] = await Promise.all((await sheetFiles(['', '', ''])).map(bytesOf));
  const zip = zipSync({
    'Pack/': new Uint8Array(),
    'Pack/.DS_Store': strToU8('x'),
    'Pack/CREDITS.txt': strToU8('Me'),
    'Pack/PNG/été.PNG': near,
    'Pack/PNG/z.PNG': sky,
    'Pack\\Extra\\été.PNG': far,
    '__MACOSX/Pack/PNG/._z.PNG': strToU8('x'),
  });
  drop([new File([zip], 'Lake.ZIP')]);
  await expect.poll(rows).toEqual(['été.PNG 0.00', 'été.PNG 0.50', 'z.PNG 1.00']);
  expect(sceneName()).toBe('Lake');
  expect(screen.getByText('Left out “CREDITS.txt”: not art.')).toBeTruthy();
  expect((await copyJsx()).match(/[^/]+\.PNG/g).map(decodeURI)).toEqual([
    'z.PNG',
    'été.PNG',
    'été-2.PNG',
  ]);
});

test('a dropped folder is read through, with progress shown', async () => {
  await openEditor('Nothing');
  const files = await sheetFiles(['a.png', 'b.png', 'c.png']);
  // A script cannot put a real folder in a drop.
  const leaf = (file) => ({ name: file.name, isFile: true, file: (give) => give(file) });
  const folder = (name, ...batches) => ({
    name,
    isDirectory: true,
    createReader: () => ({ readEntries: (give) => give(batches.shift() ?? []) }),
  });
  vi.spyOn(DataTransferItem.prototype, 'webkitGetAsEntry').mockReturnValue(
    folder(
      'Valley',
      [leaf(files[0])],
      [folder('more', [leaf(files[1]), leaf(files[2])]), leaf(new File([], 'Thumbs.db'))],
    ),
  );
  const shown = [];
  const observer = new MutationObserver(() =>
    shown.push(document.querySelector('progress')?.value),
  );
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  onTestFinished(() => observer.disconnect());

  drop([new File([], 'Valley')], inPreview('.rest-of-page')[0]);
  await expect.poll(rows).toEqual(['c.png 0.00', 'b.png 0.50', 'a.png 1.00']);
  expect([sceneName(), alert()]).toEqual(['Valley', undefined]);
  expect(shown.some((value) => value > 0 && value < 1)).toBe(true);
});

test('unreadable files are named, and the rest come in, by picker and by paste', async () => {
  await openEditor('Nothing');
  const files = [
    new File([], 'empty.png'),
    new File(['8BPS'], 'cut.psd'),
    new File(['PK'], 'cut.zip'),
    new File([await imageFile('')], 'no extension'),
  ];
  await pickInDialog(() => press('Your art'), files);
  await expect
    .poll(alert)
    .toMatch(/“cut.zip” is damaged.*“empty.png”, which is empty.*“cut.psd”, which is damaged/);
  paste(transferOf([await imageFile('image.png')]));
  paste(transferOf([await imageFile('image.png', 'red')]));
  await expect.poll(rows).toEqual(['image.png 0.00', 'image.png 0.00', 'no extension 0.00']);
});

test('an import past the limit is refused, and the work stays', async () => {
  await openWithImages('a.png');
  const part = new Blob([new Uint8Array(1e6)]);
  drop([new File(Array(260).fill(part), 'huge.png')]);
  await expect.poll(alert).toBe('This import is 260 MB, and the limit is 250 MB.');
  expect(rows()).toEqual(['a.png 1.00']);
});

test('a new version of a file keeps the settings of its layer', async () => {
  await openWithImages('a.png');
  slide('Depth', 0.4);
  await pickInDialog(() => press('Replace'), [await imageFile('b.png')]);
  await expect.poll(rows).toEqual(['b.png 0.40']);
});

function paint(name, color, left, top, width, height, more?) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, width, height);
  return { name, left, top, canvas, ...more };
}

test('a PSD keeps its names, order and places, with groups, masks and clipping drawn', async () => {
  const mask = { ...paint('', '#000', 1200, 700, 400, 200), defaultColor: 255 };
  const children = [
    paint('Himmel', '#00f', -50, -50, 1700, 1000),
    {
      name: '9 House',
      children: [
        paint('Wall', '#f00', 400, 300, 200, 200),
        paint('Old', '#000', 0, 0, 900, 900, { hidden: true }),
        paint('Roof', '#ff0', 400, 200, 200, 100),
      ],
    },
    paint('Shade', '#fff', 500, 400, 600, 100, { clipping: true }),
    paint('1 Ground', '#0f0', 0, 700, 1600, 200, { mask }),
    paint('Sketch', '#000', 0, 0, 800, 800, {
      hidden: true,
      opacity: 0.4,
      blendMode: 'color burn',
    }),
    { name: 'Warmer', adjustment: { type: 'invert' } },
  ];
  await openEditor('Nothing');
  drop([
    new File(
      [writePsd({ width: 1600, height: 900, children }, { noBackground: true })],
      'Farm.PSD',
    ),
  ]);
  await expect.poll(rows).toEqual(['Sketch 0.00', '1 Ground 0.33', '9 House 0.67', 'Himmel 1.00']);
  expect(alert()).toMatch(/“Warmer” may look wrong/);
  await press('Dismiss');
  await withoutSway();
  expect(placeOf(previewLayers()[1])).toEqual({ x: 320, y: 160, width: 160, height: 240 });
  const colors = await colorsAt(
    [0.1, 0.1],
    [0.28, 0.28],
    [0.28, 0.5],
    [0.35, 0.5],
    [0.5, 0.5],
    [0.3, 0.9],
    [0.85, 0.9],
  );
  expect(colors).toEqual(['005', '550', '500', '555', '005', '050', '005']);

  await userEvent.click(screen.getByRole('button', { name: 'Show' }));
  expect(await copyJsx()).toMatch(
    /<Artboard width=\{1600\} height=\{900\}>.*opacity=\{0.4\}.*mixBlendMode: 'color-burn'/s,
  );
});

/** A PSD of 160 × 90 whose stored picture is `left` on the left and `right` on the right. */
function psdFile(children, [left, right]) {
  const { canvas } = paint('', left, 0, 0, 160, 90);
  Object.assign(canvas.getContext('2d'), { fillStyle: right }).fillRect(80, 0, 80, 90);
  return new File(
    [writePsd({ width: 160, height: 90, children, canvas }, { noBackground: true })],
    'Art.psd',
  );
}
const whole = (name, color, more?) => paint(name, color, 0, 0, 160, 90, more);
const rightHalf = (name, color, more?) => paint(name, color, 80, 0, 80, 90, more);

test.each([
  [
    'a pass-through group',
    () => [
      whole('Back', '#ff0'),
      {
        name: 'Group',
        blendMode: 'pass through',
        children: [rightHalf('Shade', '#0ff', { blendMode: 'multiply' })],
      },
    ],
    ['#ff0', '#0f0'],
    ['550', '050'],
  ],
  [
    'linear dodge',
    () => [whole('Back', '#f00'), rightHalf('Light', '#00f', { blendMode: 'linear dodge' })],
    ['#f00', '#f0f'],
    ['500', '505'],
  ],
  [
    'a mask of low density',
    () => [
      whole('Back', '#000'),
      whole('Veil', '#fff', {
        mask: { ...rightHalf('', '#000'), defaultColor: 255, userMaskDensity: 0.4 },
      }),
    ],
    ['#fff', '#999'],
    ['555', '333'],
  ],
])('%s looks as it did in the PSD, and gets no message', async (_, layers, stored, colors) => {
  await openEditor('Nothing');
  drop([psdFile(layers(), stored)]);
  await expect.poll(rows).toHaveLength(2);
  await withoutSway();
  expect([alert(), ...(await colorsAt([0.25, 0.5], [0.75, 0.5]))]).toEqual([undefined, ...colors]);
});

test('a lone group keeps its mask and its opacity', async () => {
  await openEditor('Nothing');
  const mask = { ...rightHalf('', '#000'), defaultColor: 255 };
  drop([
    psdFile(
      [{ name: 'Group', opacity: 0.6, mask, children: [whole('Ink', '#000')] }],
      ['#666', '#fff'],
    ),
  ]);
  await expect.poll(rows).toEqual(['Group 1.00']);
  expect([alert(), await copyJsx()]).toEqual([
    undefined,
    expect.stringMatching(/width=\{80\}.*opacity=\{0.6\}/s),
  ]);
});

test.each([
  ['a mode that CSS lacks', { blendMode: 'subtract' }],
  ['something that no list names', { knockout: true }],
])('a layer with %s is named, and the stored picture is offered', async (_, feature) => {
  await openEditor('Nothing');
  drop([psdFile([whole('Back', '#ff0'), rightHalf('Odd one', '#f00', feature)], ['#ff0', '#0f0'])]);
  await expect.poll(alert).toMatch(/^50% of “Art.psd” differs.*because of “Odd one”\./);
  await press('Use the flat picture');
  await expect.poll(() => inPreview('img')).toHaveLength(1);
  expect(await colorsAt([0.25, 0.5], [0.75, 0.5])).toEqual(['550', '050']);
  expect(rows()).toHaveLength(3);
});

test('the offer of a flat picture goes with its scene', async () => {
  await openEditor('Nothing');
  drop([psdFile([whole('Back', '#f00')], ['#ff0', '#0f0'])]);
  await screen.findByRole('button', { name: 'Use the flat picture' });
  await startFrom('Ocean day');
  expect(alert()).toBeUndefined();
});

test('each file that cannot be read is told its own cause', async () => {
  await openEditor('Nothing');
  const psd = await bytesOf(psdFile([whole('Back', '#ff0')], ['#ff0', '#0f0']));
  const png = await bytesOf(await imageFile(''));
  const wide = psd.slice();
  new DataView(wide.buffer).setUint32(18, 70_000);
  const locked = zipSync({ 'a.png': png });
  // The flag for a password, in the zip's directory.
  locked[new DataView(locked.buffer).getUint32(locked.length - 6, true) + 8] |= 1;
  for (const [name, bytes, cause] of [
    ['cut.psd', psd.subarray(0, 200), /which is damaged or cut short/],
    ['print.psd', psd.with(25, 4), /is in CMYK colour/],
    ['renamed.psd', png, /is not a Photoshop file/],
    ['wide.psd', wide, /70000 × 90 px, which is larger than this browser’s canvas/],
    ['cut.png', png.subarray(0, png.length / 2), /which is damaged or cut short/],
    ['locked.zip', locked, /has a password/],
    ['photo.heic', strToU8('....ftypheic'), /not in a format that this browser can show/],
  ]) {
    drop([new File([bytes], name)]);
    await expect.poll(alert).toContain(name);
    expect(alert()).toMatch(cause);
  }
  expect(rows()).toEqual([]);
});

test('a pasted SVG becomes its groups, each in its place, and none of its script runs', async () => {
  const data = new DataTransfer();
  data.setData(
    'text/plain',
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="100 0 160 90" onload="top.ran = true">
      <script>top.ran = true</script><style>.leaf { fill: #0f0 }</style>
      <g id="Frame" transform="translate(100)">
        <rect width="100%" height="100%" fill="#00f"/>
        <g id="Far_x20_tree"><rect id="tree" class="leaf" x="20" y="20" width="20" height="40"/></g>
        <g data-name="Near tree"><use href="#tree" x="80" y="10"/></g>
        <g id="Guides" display="none"><rect width="80" height="90"/></g>
      </g>
    </svg>`,
  );
  await openEditor('Nothing');
  paste(data);
  await expect
    .poll(rows)
    .toEqual(['Guides 0.00', 'Near tree 0.33', 'Far tree 0.67', 'Layer 1 1.00']);
  await withoutSway();
  expect(placeOf(previewLayers()[2])).toEqual({ x: 800, y: 240, width: 160, height: 320 });
  expect(await colorsAt([0.05, 0.5], [0.19, 0.4], [0.69, 0.6])).toEqual(['005', '050', '050']);
  expect(top.ran).toBeUndefined();
});

test('an icon stays one layer, at its own shape', async () => {
  await openWithImages('sky.png');
  const icon =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><g><circle cx="8" cy="10" r="6"/></g><g><circle cx="30" cy="10" r="6"/></g></svg>';
  drop([new File([icon], 'eyes.SVG')]);
  await expect.poll(rows).toEqual(['eyes.SVG 0.00', 'sky.png 1.00']);
  const { width, height } = placeOf(previewLayers()[1]);
  expect(width / height).toBeCloseTo(2, 1);
  expect(height).toBeLessThan(360);
});

test('an SVG as Illustrator saves it keeps its encoding and its layers', async () => {
  const text = `<?xml version="1.0" encoding="iso-8859-1"?>
    <svg xmlns="http://www.w3.org/2000/svg" width="160mm" height="90mm" viewBox="0 0 16 9"><switch>
      <foreignObject requiredExtensions="urn:private" width="1" height="1"/>
      <g><g id="Ciel_d_x27_été"><rect width="16" height="9"/></g><g id="Forêt"><rect y="6" width="16" height="3"/></g></g>
    </switch></svg>`;
  await openEditor('Nothing');
  drop([new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], 'Été.svg')]);
  await expect.poll(rows).toEqual(['Forêt 0.00', "Ciel d'été 1.00"]);
});
