import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { startHistory, type History } from '../model/history.js';
import { startFrom, type Preset } from '../model/presets.js';
import { quoted } from '../model/problem.js';
import { assetsOf, newKey, type EditorScene } from '../model/scene.js';
import { autosave, untilSaved, type SaveResult } from '../storage/autosave.js';
import { openDatabase, type Slot } from '../storage/database.js';
import { findLastWork, rememberForTab, takeLinkedScene } from '../storage/first-scene.js';
import type { Notices } from './useNotice.js';

/** A preset that nobody has changed is `untouched`, and is not stored. */
export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'full' | 'blocked';

interface OpenScene {
  /** New for each scene that is opened, so that the preview starts afresh. */
  id: string;
  slot: Slot;
  history: History<EditorScene>;
  status: SaveStatus;
}

const FAILURES = {
  full: 'This browser’s storage is full, so your changes are not being kept. Save the scene as a file, or delete scenes that you no longer need.',
  blocked:
    'This browser blocks storage here, so your work will go when the page does. Save the scene as a file to keep it.',
};

export const hasFailed = (status?: SaveStatus) => status === 'full' || status === 'blocked';

const uploadsOf = (scene: EditorScene) => assetsOf(scene.layers).map(({ id }) => id);

export type Workspace = ReturnType<typeof useWorkspace>;

/** The scene that is open, kept in the browser's database at every change. */
export function useWorkspace(databaseName: string, preset: Preset, { warn, attempt }: Notices) {
  const [database] = useState(() => openDatabase(databaseName));
  const [open, setOpen] = useState<OpenScene>();
  // Imports and saves end long after the render that began them.
  const latest = useRef(open);
  const set = (next: OpenScene) => setOpen((latest.current = next));

  function afterSave(id: string, scene: EditorScene, result?: SaveResult) {
    if (!result) return;
    const current = latest.current!;
    const { outcome } = result;
    const isFailure = outcome === 'full' || outcome === 'blocked';
    if (isFailure && current.status !== outcome) warn(FAILURES[outcome]);
    if (current.id !== id) return;
    rememberForTab(database, current.slot.key);
    const { history } = current;
    if (result.outcome === 'copied') {
      warn(
        `Another tab has changed ${quoted(scene.name)}. Both versions are kept: this one is now ${quoted(result.name)}.`,
      );
      const renamed = (step: EditorScene) => ({ ...step, name: result.name });
      return store({
        ...current,
        history: { ...history, past: history.past.map(renamed), present: renamed(history.present) },
      });
    }
    if (isFailure || history.present === scene)
      set({ ...current, status: isFailure ? outcome : 'saved' });
  }

  function store(next: OpenScene) {
    const scene = next.history.present;
    set(hasFailed(next.status) ? next : { ...next, status: 'saving' });
    void autosave(database, next.slot, scene).then((result) => afterSave(next.id, scene, result));
  }

  /** Asks first if the scene that it replaces could not be stored. A preset is remembered by its name. */
  function show(scene: EditorScene, status: SaveStatus, slot: Slot, remembered = slot.key) {
    // What is being typed belongs to the scene that is left, and so does any message.
    document.querySelector<HTMLElement>('[data-draft]')?.blur();
    const question = 'This scene is not stored in the browser. Leave it, and lose its changes?';
    if (hasFailed(latest.current?.status) && !confirm(question)) return;
    warn();
    rememberForTab(database, remembered);
    (status === 'saving' ? store : set)({
      id: newKey(),
      slot,
      history: startHistory(scene),
      status,
    });
  }
  const start = (from: Preset) => show(startFrom(from), 'untouched', { key: newKey() }, from);
  /** Opens a scene as a new one, and leaves the others as they are. */
  const add = (scene: EditorScene, isFromFile = false) =>
    show(scene, 'saving', { key: newKey(), inFile: isFromFile ? uploadsOf(scene) : [] });

  const openLink = useEffectEvent(() =>
    attempt(async () => {
      const linked = await takeLinkedScene();
      if (linked) add(linked);
    }),
  );
  const begin = useEffectEvent(async () => {
    const { saved, preset: picked, problem, isBlocked } = await findLastWork(database);
    if (latest.current) return;
    if (saved) show(saved.scene, 'saved', saved.slot);
    else start(picked ?? preset);
    if (problem || isBlocked) warn(problem ?? FAILURES.blocked);
    await openLink();
  });
  useEffect(() => {
    const onHashChange = () => void openLink();
    const onUnload = (event: Event) => {
      const status = latest.current?.status;
      if (status === 'saving' || hasFailed(status)) event.preventDefault();
    };
    void begin();
    addEventListener('hashchange', onHashChange);
    addEventListener('beforeunload', onUnload);
    return () => {
      removeEventListener('hashchange', onHashChange);
      removeEventListener('beforeunload', onUnload);
    };
  }, []);

  return {
    open,
    /** Some of the scene's uploads are in no scene file, so this browser may hold the only arrangement of them. */
    needsFile:
      !!open && uploadsOf(open.history.present).some((id) => !open.slot.inFile?.includes(id)),
    latest: () => latest.current!,
    changeHistory(step: (history: History<EditorScene>) => History<EditorScene>) {
      const current = latest.current!;
      const history = step(current.history);
      if (history.present !== current.history.present) store({ ...current, history });
      else if (history !== current.history) set({ ...current, history });
    },
    start,
    add,
    /** Notes that a scene is in a file. Another may have been opened while that was written. */
    noteFile(slot: Slot, scene: EditorScene) {
      slot.inFile = uploadsOf(scene);
      if (slot.inFile.length && slot === latest.current!.slot) store(latest.current!);
    },
    list: () => untilSaved().then(database.list),
    load: (key: string) =>
      attempt(async () => {
        await untilSaved();
        const saved = await database.load(key);
        if (saved) show(saved.scene, 'saved', saved.slot);
        else warn('That scene has been deleted in another tab.');
      }),
    remove: (key: string) =>
      attempt(async () => {
        await untilSaved();
        await database.remove(key);
        const current = latest.current!;
        if (key === current.slot.key) start('Nothing');
        // There may be room for it now.
        else if (hasFailed(current.status)) store(current);
      }),
  };
}
