import { fireEvent, render, screen, within } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { Playground } from '../../Playground.js';
import { importFiles } from '../../import/import-files.js';
import { merge } from '../../import/merge.js';
import * as presets from '../../model/presets.js';
import { openDatabase } from '../../storage/database.js';
import { ANY_LAYER, THE_SCENE } from '../../ui/stage/render-tag.js';
import { frames, moveMouse } from '../../../test/browser/support/index.js';

export const preview = () => screen.getByTitle('Preview').contentWindow;
export const inPreview = (selector) => [...preview().document.querySelectorAll(selector)];
export const previewLayers = () => inPreview(ANY_LAYER);
export const previewScene = () => inPreview(THE_SCENE)[0];

/** Each editor gets a new database, unless it is to find the work of an earlier one. */
export async function openEditor(preset?, database = crypto.randomUUID()) {
  const view = render(<Playground preset={preset} database={database} />);
  await expect
    .poll(() => screen.queryByTitle('Preview') && inPreview('.rest-of-page')[0])
    .toBeTruthy();
  await frames(2);
  return { ...view, database };
}

/** Drops these files on an empty editor. `openWithImages` gives the same scene sooner. */
export async function openAndDrop(...names) {
  const editor = await openEditor('Nothing');
  drop(await sheetFiles(names));
  await expect.poll(rows).toHaveLength(names.length);
  return editor;
}

const imports = new Map();

/** The scene that dropping these files on an empty editor gives. */
async function sceneOf(names) {
  const entries = (await sheetFiles(names)).map((file) => ({ file, folders: [] }));
  const { arrangements } = await importFiles(entries, () => {});
  return arrangements.reduce(merge, presets.startFrom('Nothing'));
}

/** Opens a stored scene whose layers are these files, from the back, and selects the nearest. */
export async function openWithImages(...names) {
  if (!imports.has(`${names}`)) imports.set(`${names}`, await sceneOf(names));
  const database = crypto.randomUUID();
  await openDatabase(database).save({ key: 'stored' }, imports.get(`${names}`));
  const view = render(<Playground database={database} />);
  await expect.poll(rows).toHaveLength(names.length);
  fireEvent.click(document.querySelector('[role=row]'));
  await expect.poll(previewLayers).toHaveLength(names.length);
  await Promise.all(inPreview('img').map((image) => image.decode()));
  await frames(2);
  return { ...view, database };
}

export const alert = () => screen.queryByRole('alert')?.textContent;
export const status = () => document.querySelector('.pg-status').textContent;

export const field = (name) => screen.getByLabelText(name, { selector: 'input[type=text]' });
export const fill = (name, text) => userEvent.fill(field(name), text);

export async function type(name, text) {
  await fill(name, text);
  await userEvent.keyboard('{Enter}');
}

/** Presses at the first point and lets go at the last. They are in the preview's own pixels. */
export async function drag(...points) {
  await frames(2);
  const frame = screen.getByTitle('Preview');
  const { left, top, width } = frame.getBoundingClientRect();
  const scale = width / frame.offsetWidth;
  for (const [index, [x, y]] of points.entries()) {
    await moveMouse(left + x * scale, top + y * scale);
    if (!index) await commands.pressMouse(true);
  }
  await commands.pressMouse(false);
  await frames(2);
}

export const flip = (label) =>
  userEvent.click(screen.getByText(label, { selector: '.pg-switch span' }));

export async function startFrom(preset) {
  await press('Scenes');
  await userEvent.click(await screen.findByRole('button', { name: preset }));
  await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
}

/** Answers the file dialog that `open` brings up. */
export async function pickInDialog(open, files) {
  vi.spyOn(HTMLInputElement.prototype, 'click').mockImplementationOnce(function () {
    this.files = transferOf(files).files;
    this.dispatchEvent(new Event('change'));
  });
  await open();
}

/** The file that `save` has the browser download. */
export async function downloaded(save) {
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  click.mockClear();
  await save();
  const { href, download } = await vi.waitUntil(() => click.mock.contexts[0], { timeout: 10_000 });
  return new File([await (await fetch(href)).blob()], download);
}

export const press = (name, role = 'button') => userEvent.click(screen.getByRole(role, { name }));

export async function choose(menu, item) {
  await press(menu);
  await userEvent.click(await screen.findByRole('menuitem', { name: item }));
}

export const select = (name) => userEvent.click(screen.getAllByRole('row', { name })[0]);

export function slide(name, value) {
  fireEvent.change(screen.getByRole('slider', { name }), { target: { value } });
}

export function pick(group, option) {
  return userEvent.click(within(screen.getByRole('radiogroup', { name: group })).getByText(option));
}

/** The list of layers from the top, as "name depth". */
export const rows = () =>
  [...document.querySelectorAll('.pg-name')].map(
    (name) => `${name.textContent} ${name.nextElementSibling.textContent}`,
  );

/** A PNG with a disc of this colour, placed so that several show at once. */
export async function imageFile(name, color = '#08f', x = 200) {
  const canvas = new OffscreenCanvas(400, 240);
  const context = canvas.getContext('2d');
  context.fillStyle = color;
  context.arc(x, 150, 60, 0, 7);
  context.fill();
  return new File([await canvas.convertToBlob()], name, { type: 'image/png' });
}

export const BAND_COLORS = ['#ddeeff', '#88aacc', '#113355'];

/** An opaque sky, and bands that each start lower: at 50% and 75% of the height. */
export function sheetFiles(names) {
  return Promise.all(
    names.map(async (name, index) => {
      const context = new OffscreenCanvas(1280, 720).getContext('2d');
      context.fillStyle = BAND_COLORS[index];
      // A fraction of a pixel gives the edge the smoothing that painted art has.
      context.fillRect(0, [0, 360.5, 540.5][index], 1280, 720);
      return new File([await context.canvas.convertToBlob()], name, { type: 'image/png' });
    }),
  );
}

export function transferOf(files) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  return dataTransfer;
}

export function drop(files, target = screen.getByRole('main')) {
  const options = { dataTransfer: transferOf(files), bubbles: true, cancelable: true };
  for (const type of ['dragenter', 'dragover', 'drop']) {
    target.dispatchEvent(new DragEvent(type, options));
  }
}

export async function copyJsx() {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  write.mockClear();
  await press(/Copy JSX|Copied/);
  await vi.waitUntil(() => write.mock.lastCall, { timeout: 10_000 });
  return write.mock.lastCall[0];
}

/** Has Vite compile the code, as an app's would, with `files` (told apart by their first letter) as its public folder. */
export async function compile(code, files = []) {
  const served = code.replace(/src="\/([^"]+)"/g, (_, path) => {
    const file = files.find(({ name }) => name[0] === path.split('/')[1][0]);
    return `src="${URL.createObjectURL(file)}"`;
  });
  const path = `.vitest-attachments/${crypto.randomUUID()}.jsx`;
  await commands.writeFile(path, served);
  return import(/* @vite-ignore */ `/${path}`).finally(() => commands.removeFile(path));
}
