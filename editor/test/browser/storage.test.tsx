import { screen } from '@testing-library/react';
import { unzipSync, zipSync } from 'fflate';
import { createStore, set } from 'idb-keyval';
import { expect, test, vi } from 'vitest';
import version1 from '../fixtures/version-1.parallax?url';
import version1Code from '../fixtures/version-1.jsx.txt?raw';
import { openDatabase } from '../../storage/database.js';
import {
  alert,
  choose,
  copyJsx,
  downloaded,
  drop,
  imageFile,
  inPreview,
  openAndDrop,
  openEditor,
  openWithImages,
  pickInDialog,
  press,
  rows,
  slide,
  startFrom,
  status,
  type,
} from './support.js';

const untilSaved = () => expect.poll(status).toMatch(/^Kept in this browser/);
const storedIn = async (database) =>
  (await openDatabase(database).list())
    .map(({ document }) => `${document.name} ${document.layers.at(-1)?.props.depth}`)
    .sort();

test('work and images are there again, even if the editor goes in the moment of an edit', async () => {
  const { unmount, database } = await openAndDrop('a.png', 'b.png');
  slide('Depth', 0.4);
  unmount();
  await openEditor('Night city', database);
  expect(rows()).toEqual(['b.png 0.40', 'a.png 1.00']);
  await expect
    .poll(() => inPreview('img').map((image) => image.naturalWidth))
    .toEqual([1280, 1280]);
});

test('there can be several named scenes, and a preset is stored only once it is changed', async () => {
  const { database } = await openWithImages('a.png');
  await type('Scene name', 'First');
  await startFrom('Ocean day');
  expect(await storedIn(database)).toEqual(['First 1']);
  await type('Scene name', 'Second');
  await startFrom(/^First/);
  expect(rows()).toEqual(['a.png 1.00']);

  vi.spyOn(window, 'confirm').mockReturnValue(true);
  await press('Scenes');
  await screen.findByRole('list', { name: 'Your scenes' });
  await press('Delete Second');
  await expect.poll(() => storedIn(database)).toEqual(['First 1']);
});

test('when another tab has changed the scene, both versions are kept', async () => {
  const { database } = await openWithImages('a.png');
  await untilSaved();
  const other = openDatabase(database);
  const { slot, scene } = await other.load((await other.list())[0].key);
  await other.save(slot, { ...scene, layers: [{ ...scene.layers[0], props: { depth: 0.9 } }] });

  slide('Depth', 0.4);
  await expect.poll(alert).toMatch(/Another tab has changed “Untitled”/);
  slide('Depth', 0.3);
  await expect.poll(() => storedIn(database)).toEqual(['Untitled (copy) 0.3', 'Untitled 0.9']);
  const [copy] = await other.list();
  expect((await other.load(copy.key)).scene.layers[0].assets[0].blob.size).toBeGreaterThan(0);
});

test('full storage is reported, keeps the last version whole, and is tried again', async () => {
  const { database } = await openWithImages('a.png');
  await untilSaved();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  slide('Depth', 0.4);
  await expect.poll(alert).toMatch(/storage is full.*Save the scene as a file/);
  expect([status(), ...(await storedIn(database))]).toEqual(['Not saved', 'Untitled 1']);
  put.mockRestore();
  slide('Depth', 0.3);
  await untilSaved();
  expect(await storedIn(database)).toEqual(['Untitled 0.3']);
});

test('with storage blocked the editor works, says so, and asks before it drops the work', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  await openAndDrop('a.png');
  await expect.poll(alert).toMatch(/blocks storage/);
  const confirm = vi.spyOn(window, 'confirm').mockReturnValue(false);
  await startFrom('Ocean day');
  expect(confirm).toHaveBeenCalledOnce();
  expect([status(), ...rows()]).toEqual(['Not saved', 'a.png 1.00']);
});

test('a saved file opens in another browser, and a damaged one leaves the work as it is', async () => {
  const { unmount } = await openWithImages('a.png', 'b.png');
  await type('Scene name', 'Côte d’Azur');
  const code = await copyJsx();
  const file = await downloaded(() => choose('File', 'Save as a file'));
  expect(file.name).toBe('cote-d-azur.parallax');
  unmount();

  await openEditor('Nothing');
  await pickInDialog(() => choose('File', 'Open a scene file'), [file]);
  await expect.poll(rows).toHaveLength(2);
  drop([new File([file.slice(0, 500)], 'cut.parallax')]);
  await expect.poll(alert).toBe('“cut.parallax” is damaged or cut short.');
  expect(await copyJsx()).toBe(code);
  const zip = await downloaded(() => press('Export zip'));
  expect(Object.keys(unzipSync(new Uint8Array(await zip.arrayBuffer())))).toContain(
    'public/cote-d-azur/b.png',
  );
});

const entriesOf = async (blob) => unzipSync(new Uint8Array(await blob.arrayBuffer()));

test('a scene file dropped as a zip opens, unless one of its images is cut short', async () => {
  await openWithImages('a.png', 'b.png');
  const entries = await entriesOf(await downloaded(() => choose('File', 'Save as a file')));
  await startFrom('Nothing');
  const path = Object.keys(entries).at(-1);
  drop([
    new File(
      [zipSync({ ...entries, [path]: entries[path].subarray(0, entries[path].length / 2) })],
      'cut.zip',
    ),
  ]);
  await expect.poll(alert).toBe('“cut.zip” was not opened, because “b.png” in it is damaged.');
  expect(rows()).toEqual([]);
  drop([new File([zipSync(entries)], 'whole.zip')]);
  await expect.poll(rows).toEqual(['b.png 0.00', 'a.png 1.00']);
});

test('a database of version 1 opens whole', async () => {
  const database = crypto.randomUUID();
  const store = createStore(database, 'scenes');
  const { 'scene.json': json, ...assets } = await entriesOf(await fetch(version1));
  const document = JSON.parse(new TextDecoder().decode(json));
  await set('scene/old', { key: 'old', revision: 'a', savedAt: 1, document }, store);
  for (const [path, bytes] of Object.entries(assets)) {
    await set(path.replace('assets', 'asset/old'), new Blob([bytes]), store);
  }
  await openEditor('Nothing', database);
  expect(await copyJsx()).toBe(version1Code);
});

test('a preset that was picked and not changed is there after a reload', async () => {
  const { unmount, database } = await openWithImages('a.png');
  await startFrom('Ocean day');
  const picked = rows();
  unmount();
  await openEditor('Nothing', database);
  expect(rows()).toEqual(picked);
});

test('the bar says where the work is, and whether its uploads are in a file', async () => {
  const persist = vi.spyOn(navigator.storage, 'persist').mockResolvedValue(false);
  const reminder = () => screen.queryByRole('button', { name: 'Not in a file yet' });
  const { unmount, database } = await openEditor('Night city');
  expect([persist.mock.calls.length, reminder()]).toEqual([0, null]);
  drop([await imageFile('a.png')]);
  await expect.poll(status).toBe('Kept in this browser for now');
  expect((await downloaded(() => reminder().click())).name).toBe('night-city.parallax');
  await expect.poll(reminder).toBeNull();
  unmount();

  persist.mockResolvedValue(true);
  await openEditor('Nothing', database);
  await expect.poll(status).toBe('Kept in this browser');
  expect(reminder()).toBeNull();
  drop([await imageFile('b.png')]);
  await expect.poll(reminder).not.toBeNull();
});

test('a link opens its scene beside the stored ones, once', async () => {
  const first = await openEditor('Night city');
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await choose('File', 'Copy a link');
  const [link] = write.mock.lastCall;
  first.unmount();
  const { unmount, database } = await openWithImages('a.png');
  unmount();

  history.replaceState(null, '', link);
  await openEditor('Nothing', database);
  await expect.poll(() => storedIn(database)).toEqual(['Night city 0.1', 'Untitled 1']);
  expect([rows().length, location.hash]).toEqual([6, '']);
});
