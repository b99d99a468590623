/** Keeps what is in a `<Parallax>` within a reader's reach, where the scroll takes it far from its place. */
import { keepInView } from '../focus/keep-in-view.js';
import { watchKeyboardFocus } from '../focus/keyboard-focus.js';
import type { Subject } from '../subject.js';
import { noteTracks } from './inner-tracks.js';
import { combine, type Cleanup } from '../window/listen.js';
import { startLater } from '../window/start-later.js';
import type { Watched } from '../window/store.js';

function answerFocus(subject: Subject, store: Watched<Subject>): Cleanup {
  const { timeline, fail } = subject;
  if (timeline!.mode === 'stack')
    return startLater(import('./stack.js'), ({ start }) => start(subject, store), fail);
  if (timeline!.mode === 'pin' || timeline!.follow)
    return startLater(import('../focus/story.js'), ({ start }) => start(subject, store), fail);
  const root = subject.root.current!;
  return watchKeyboardFocus(root.ownerDocument, (target) => {
    if (root.contains(target)) keepInView(target, () => target.matches(':focus-visible'));
  });
}

export function start(subject: Subject, store: Watched<Subject>): Cleanup {
  return combine(answerFocus(subject, store), noteTracks(store));
}
