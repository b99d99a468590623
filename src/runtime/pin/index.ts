/** What a pinned scene cannot know on the server: where a class sticks it, what is around it, and where its reader is. */
import { type Cleanup, combine, listen, whileTrue } from '../window/listen.js';
import { findHost } from '../scroll/host.js';
import { createStore } from '../window/store.js';
import { watchSize, watchNearness } from '../window/observer-pool.js';
import type { Subject } from '../subject.js';
import { keepSticking } from './stick.js';

/** Keeps the reader as far into a story when its length changes: in the still state, or when a phone is turned. */
function keepPlace(pin: HTMLElement): Cleanup {
  let before = { length: 0, passed: 0 };
  function measure(): typeof before & { port: Element } {
    const { scroller } = findHost(pin, 'y');
    const port = scroller ?? pin.ownerDocument.documentElement;
    const passed = (scroller?.getBoundingClientRect().top ?? 0) - pin.getBoundingClientRect().top;
    return { port, passed, length: pin.offsetHeight - port.clientHeight };
  }
  function follow(): void {
    const now = measure();
    const share = before.passed / before.length;
    if (
      now.length !== before.length &&
      now.length > 0 &&
      before.passed > 0 &&
      share > 0 &&
      share < 1
    ) {
      now.port.scrollBy({ top: share * now.length - now.passed, behavior: 'instant' });
      now.passed = share * now.length;
    }
    before = now;
  }
  const isNear = createStore(false);
  // A listener for `scroll` costs every scrolled frame, but Safari has `scrollend` only from 26.2.
  const scrolled = 'onscrollend' in pin.ownerDocument ? 'scrollend' : 'scroll';
  return combine(
    watchSize(pin, follow),
    watchNearness(pin, (near) => {
      isNear.set(near);
      follow();
    }),
    // By the time that a new size is known, what lies above the story has changed too.
    whileTrue(isNear, () => listen(pin.getRootNode(), scrolled, follow, true)),
  );
}

export function start({ root, timeline }: Subject): Cleanup {
  const scene = root.current!;
  const pin = scene.parentElement!;
  const { style } = pin;
  const given = style.getPropertyValue('--rps-pin-top');
  function readTop(): void {
    const { position, top } = getComputedStyle(scene);
    if (position === 'sticky' && top !== 'auto') style.setProperty('--rps-pin-top', top);
  }

  // With no timelines, this ends the still state's layout.
  scene.toggleAttribute('data-scripted', true);
  return combine(
    keepPlace(pin),
    timeline?.mode === 'pin' && keepSticking(scene, timeline),
    !given && combine(watchSize(pin, readTop), () => style.removeProperty('--rps-pin-top')),
  );
}
