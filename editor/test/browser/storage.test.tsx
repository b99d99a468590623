import { screen } from '@testing-library/react';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../storage/database.js';
import {
  alert,
  choose,
  copyJsx,
  downloaded,
  drop,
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

const untilSaved = () => expect.poll(status).toBe('Saved');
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
