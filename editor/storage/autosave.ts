import { MAX_NAME_LENGTH, newKey, type EditorScene } from '../model/scene.js';
import type { Database, Slot } from './database.js';

export type SaveResult =
  | { outcome: 'saved' }
  /** Another tab had changed the scene, so this tab's went to a new slot, under a new name. */
  | { outcome: 'copied'; name: string }
  | { outcome: 'full' | 'blocked' };

/** Shared by every editor in the window, so that one that mounts reads what the last one wrote. */
let queue: Promise<unknown> = Promise.resolve();
const waiting = new Map<Slot, EditorScene>();

export const untilSaved = () => queue;

export const copyName = (name: string) => `${name.slice(0, MAX_NAME_LENGTH - 7)} (copy)`;

async function save(database: Database, slot: Slot, scene: EditorScene): Promise<SaveResult> {
  try {
    const revision = await database.save(slot, scene);
    if (revision) {
      slot.revision = revision;
      return { outcome: 'saved' };
    }
    const name = copyName(scene.name);
    Object.assign(slot, { key: newKey(), revision: undefined });
    slot.revision = await database.save(slot, { ...scene, name });
    return { outcome: 'copied', name };
  } catch (error) {
    return { outcome: (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked' };
  }
}

/**
 * Saves at once, with no timer that a closing tab could cut short, and updates the slot. Of the
 * changes that come during one save, only the last is written; the others give no result.
 */
export function autosave(database: Database, slot: Slot, scene: EditorScene) {
  waiting.set(slot, scene);
  const done = queue.then(() => {
    if (waiting.get(slot) !== scene) return undefined;
    waiting.delete(slot);
    return save(database, slot, scene);
  });
  queue = done;
  return done;
}
