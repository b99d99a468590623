/** What a pinned scene cannot know on the server: where a class sticks it, what is around it, and where its reader is. */
import { type Cleanup, combine } from '../window/listen.js';
import { watchSize } from '../window/observer-pool.js';
import type { Subject } from '../subject.js';
import type { Watched } from '../window/store.js';
import { fitView } from './fit-view.js';
import { keepSticking } from './stick.js';
import { keepPlace } from './keep-place.js';
import { leadToStart } from './lead-to-start.js';
import { printInPlace } from './print.js';

export function start({ root, timeline }: Subject, store: Watched<Subject>): Cleanup {
  const scene = root.current!;
  const pin = scene.parentElement!;
  const { style } = pin;
  const given = style.getPropertyValue('--rps-pin-top');
  function readTop(): void {
    const { position, top } = getComputedStyle(scene);
    if (position === 'sticky' && top !== 'auto') style.setProperty('--rps-pin-top', top);
  }

  // With no timelines, this ends the still state's layout.
  scene.toggleAttribute('data-played', true);
  return combine(
    fitView(pin, store),
    keepPlace(pin),
    leadToStart(scene),
    printInPlace(scene),
    timeline?.mode === 'pin' && keepSticking(scene, timeline),
    !given && combine(watchSize(pin, readTop), () => style.removeProperty('--rps-pin-top')),
  );
}
