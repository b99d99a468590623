import { fireEvent, screen, within } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Playground } from '../../../stories/playground/Playground.js';
import { show } from '../support/index.js';

export const preview = () => screen.getByTitle('Preview').contentWindow;
export const inPreview = (selector) => [...preview().document.querySelectorAll(selector)];

export async function openEditor(preset?) {
  const view = await show(<Playground preset={preset} />);
  await expect.poll(() => inPreview('.rps-scene')).toHaveLength(1);
  return view;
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

export function drop(files, target = screen.getByRole('main')) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  const options = { dataTransfer, bubbles: true, cancelable: true };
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
