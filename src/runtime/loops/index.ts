/** Pauses keyframes that `loop` while they are off screen. */
import { partsWith } from '../parts.js';
import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchVisibility } from '../window/visibility.js';

export function start(subject: Subject): Cleanup {
  const parts = partsWith(subject, ({ loop }) => loop);
  const play = (plays: boolean): void =>
    parts.forEach(({ element }) => element.style.setProperty('--rps-play', plays ? '' : 'paused'));
  return combine(watchVisibility(subject.root.current!, play), () => play(true));
}
