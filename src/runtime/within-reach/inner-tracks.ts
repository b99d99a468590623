/** The tracks of each `<Parallax>` in a layer, for the features that must know what moves in it. */
import type { Stillness } from '../../model/still.js';
import type { Track } from '../../model/track.js';
import { effectsOf } from '../parts.js';
import type { Subject } from '../subject.js';
import { combine, onceEach, type Cleanup } from '../window/listen.js';
import { createStore, type Watched } from '../window/store.js';

export interface Moving {
  element: HTMLElement;
  tracks: Track[];
  still: Stillness;
}

export const movingIn = /* @__PURE__ */ onceEach((_layer: Element) => createStore<Moving[]>([]));

/** Keeps the layer around a `<Parallax>` told, if there is one. */
export function noteTracks(store: Watched<Subject>): Cleanup | undefined {
  const element = store.get().root.current!;
  const layer = element.closest('.rps-layer');
  if (!layer) return undefined;
  const all = movingIn(layer);
  const others = (): Moving[] => all.get().filter((each) => each.element !== element);
  let noted: string | undefined;
  function note(): void {
    const { parts, still } = store.get();
    const tracks = effectsOf(parts).map(({ track }) => track);
    const key = JSON.stringify([tracks, still]);
    if (key !== noted) all.set([...others(), { element, tracks, still }]);
    noted = key;
  }
  note();
  return combine(store.subscribe(note), () => all.set(others()));
}
