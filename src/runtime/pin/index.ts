/** What a pinned scene cannot know on the server: where a class sticks it, and where its reader is. */
import type { Subject } from '../subject.js';
import { findHost } from '../scroll/host.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchSize } from '../window/observers.js';

export function start({ root }: Subject): Cleanup {
  const scene = root.current!;
  const pin = scene.parentElement!;
  const { style } = pin;
  const given = style.getPropertyValue('--rps-pin-top');
  let lengthBefore = 0;

  function onResize(): void {
    const { position, top } = getComputedStyle(scene);
    if (!given && position === 'sticky' && top !== 'auto') style.setProperty('--rps-pin-top', top);

    // The story is longer in the still state if its chapters need that. The reader stays as far into it.
    const { scroller } = findHost(pin, 'y');
    const port = scroller ?? pin.ownerDocument.documentElement;
    const length = pin.offsetHeight - port.clientHeight;
    const passed = (scroller?.getBoundingClientRect().top ?? 0) - pin.getBoundingClientRect().top;
    if (passed > 0 && passed < lengthBefore && length > 0 && length !== lengthBefore) {
      port.scrollBy({ top: passed * (length / lengthBefore - 1), behavior: 'instant' });
    }
    lengthBefore = length;
  }
  // With no timelines, this ends the still state's layout.
  scene.toggleAttribute('data-scripted', true);
  return combine(watchSize(pin, onResize), () => given || style.removeProperty('--rps-pin-top'));
}
