import { Problem } from '../model/problem.js';
import type { EditorScene } from '../model/scene.js';
import { untilSaved } from './autosave.js';
import type { Database, Slot } from './database.js';
import { fromHash, isSceneLink } from './link.js';

const TAB_KEY = 'react-parallax-scene:open';

/** Each tab comes back to its own scene. Where that storage is blocked, it gets the latest. */
export function rememberForTab(key: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, key);
  } catch {}
}

function keyOfTab(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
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
  problem?: string;
  isBlocked?: boolean;
}

export async function findLastWork(database: Database): Promise<LastWork> {
  try {
    await untilSaved();
    const all = await database.list();
    const last = all.find(({ key }) => key === keyOfTab()) ?? all[0];
    return { saved: last && (await database.load(last.key)) };
  } catch (error) {
    return error instanceof Problem ? { problem: error.message } : { isBlocked: true };
  }
}
