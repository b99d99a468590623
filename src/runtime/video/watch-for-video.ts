import { report } from '../run-features.js';
import type { Subject } from '../subject.js';
import { listen, type Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';

export const SELF_PLAYING = 'video[autoplay]';

/** Reports a video that plays by itself, now or when one arrives. */
export function watchForVideo(
  { root: { current: root } }: Subject,
  store: Store<Subject>,
): Cleanup {
  const find = (): void =>
    report(store, 'hasVideo', root!.querySelector(SELF_PLAYING) ? true : undefined);
  find();
  return listen(root!, 'loadstart', find, true);
}
