import { PRESETS, type Preset } from '../model/presets.js';
import { Problem } from '../model/problem.js';
import type { EditorScene } from '../model/scene.js';
import { untilSaved } from './autosave.js';
import type { Database, Slot } from './database.js';
import { fromHash, isSceneLink } from './link.js';

/** What a tab has open: a stored scene's key, or a preset that is not stored since nobody has changed it. */
const tabKey = ({ name }: Database) => `${name}:open`;

/** Each tab comes back to its own scene. Where that storage is blocked, it gets the latest. */
export function rememberForTab(database: Database, keyOrPreset: string): void {
  try {
    sessionStorage.setItem(tabKey(database), keyOrPreset);
  } catch {}
}

function openInTab(database: Database): string | null {
  try {
    return sessionStorage.getItem(tabKey(database));
  } catch {
    return null;
  }
}

/** The scene in the page's address, which is taken out of it so that a reload makes no second copy. */
export async function takeLinkedScene(): Promise<EditorScene | undefined> {
  const { hash, pathname, search } = location;
  if (!isSceneLink(hash)) return undefined;
  history.replaceState(history.state, '', pathname + search);
  return fromHash(hash);
}

export interface LastWork {
  saved?: { slot: Slot; scene: EditorScene };
  preset?: Preset;
  problem?: string;
  isBlocked?: boolean;
}

export async function findLastWork(database: Database): Promise<LastWork> {
  try {
    await untilSaved();
    const all = await database.list();
    const preset = PRESETS.find((name) => name === openInTab(database));
    if (preset) return { preset };
    const last = all.find(({ key }) => key === openInTab(database)) ?? all[0];
    return { saved: last && (await database.load(last.key)) };
  } catch (error) {
    return error instanceof Problem ? { problem: error.message } : { isBlocked: true };
  }
}
