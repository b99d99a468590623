import { useState } from 'react';

interface History<T> {
  past: T[];
  present: T;
  future: T[];
  topic?: string;
}

/** State with undo. Changes in a row on one `topic`, as from dragging a slider, are one step. */
export function useHistory<T>(start: () => T) {
  const [history, set] = useState<History<T>>(() => ({ past: [], present: start(), future: [] }));
  const { past, present, future } = history;

  function change(edit: (present: T) => T, topic?: string) {
    set((last) => ({
      past: topic && topic === last.topic ? last.past : [...last.past, last.present],
      present: edit(last.present),
      future: [],
      topic,
    }));
  }

  function undo() {
    if (!past.length) return;
    set({ past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] });
  }

  function redo() {
    if (!future.length) return;
    set({ past: [...past, present], present: future[0]!, future: future.slice(1) });
  }

  return { present, change, undo, redo, canUndo: past.length > 0, canRedo: future.length > 0 };
}
