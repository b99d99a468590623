import { createStore, promisifyRequest as result } from 'idb-keyval';
import { quoted } from '../model/problem.js';
import { assetsOf, newKey, type EditorScene } from '../model/scene.js';
import { fromDocument, toDocument } from './document.js';

/** Where a scene is stored. The revision is new at each save, and unset before the first. */
export interface Slot {
  key: string;
  revision?: string;
  /** The ids of the uploads that a scene file holds too. */
  inFile?: string[];
}

export interface SavedScene extends Slot {
  savedAt: number;
  document: { name: string };
}

export type Database = ReturnType<typeof openDatabase>;

const sceneKey = (key: string) => `scene/${key}`;
const assetKey = (key: string, id = '') => `asset/${key}/${id}`;
const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** The scenes in this browser. Each call writes in one transaction, so a scene is never half saved. */
export function openDatabase(name: string) {
  const transact = createStore(name, 'scenes');

  return {
    name,

    /** The most recently saved is first. */
    async list(): Promise<SavedScene[]> {
      const saved = await transact('readonly', (store) =>
        result<SavedScene[]>(store.getAll(startingWith(sceneKey('')))),
      );
      return saved.sort((a, b) => b.savedAt - a.savedAt);
    },

    async load(key: string): Promise<{ slot: Slot; scene: EditorScene } | undefined> {
      const assets = startingWith(assetKey(key));
      const [saved, keys, blobs] = await transact('readonly', (store) =>
        Promise.all([
          result<SavedScene | undefined>(store.get(sceneKey(key))),
          result(store.getAllKeys(assets)),
          result<BlobPart[]>(store.getAll(assets)),
        ]),
      );
      if (!saved) return undefined;
      const what = `The saved scene ${quoted(saved.document.name)}`;
      const scene = fromDocument(
        saved.document,
        what,
        ({ id }) => blobs[keys.indexOf(assetKey(key, id))],
      );
      return { slot: { key, revision: saved.revision, inFile: saved.inFile }, scene };
    },

    /** Gives the new revision, or saves nothing if another tab has saved since the slot's. */
    async save({ key, revision, inFile }: Slot, scene: EditorScene): Promise<string | undefined> {
      const blobs = new Map(
        assetsOf(scene.layers).map(({ id, blob }) => [assetKey(key, id), blob]),
      );
      const storedAssets = (store: IDBObjectStore) =>
        result(store.getAllKeys(startingWith(assetKey(key))));
      // Safari's private windows store bytes but no blobs. A transaction cannot wait for them to be read.
      const known = await transact('readonly', storedAssets);
      const bytes = new Map<string, ArrayBuffer>();
      for (const [path, blob] of blobs)
        if (!known.includes(path)) bytes.set(path, await blob.arrayBuffer());

      return transact('readwrite', async (store) => {
        const [saved, stored] = await Promise.all([
          result<SavedScene | undefined>(store.get(sceneKey(key))),
          storedAssets(store),
        ]);
        if (saved && saved.revision !== revision) return undefined;

        for (const [path, blob] of blobs)
          if (!stored.includes(path)) store.put(bytes.get(path) ?? blob, path);
        const next = {
          key,
          inFile,
          revision: newKey(),
          savedAt: Date.now(),
          document: toDocument(scene),
        };
        store.put(next, sceneKey(key));
        for (const path of stored) if (!blobs.has(path as string)) store.delete(path);
        await result(store.transaction);
        return next.revision;
      });
    },

    async remove(key: string): Promise<void> {
      await transact('readwrite', (store) => {
        store.delete(sceneKey(key));
        store.delete(startingWith(assetKey(key)));
        return result(store.transaction);
      });
    },
  };
}
