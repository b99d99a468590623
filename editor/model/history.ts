export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** What the gesture in progress is changing. More changes to it are part of the same step. */
  topic?: string;
}

const MAX_STEPS = 500;

export const startHistory = <T>(present: T): History<T> => ({ past: [], present, future: [] });

export function record<T>(history: History<T>, present: T, topic?: string): History<T> {
  if (present === history.present) return history;
  const continues = topic !== undefined && topic === history.topic;
  const past = continues ? history.past : [...history.past, history.present].slice(-MAX_STEPS);
  return { past, present, future: [], topic };
}

export function endStep<T>(history: History<T>): History<T> {
  return history.topic === undefined ? history : { ...history, topic: undefined };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (!past.length) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (!future.length) return history;
  return { past: [...past, present], present: future[0]!, future: future.slice(1) };
}
