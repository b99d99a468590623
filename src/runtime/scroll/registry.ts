/** The `timeline` names of a page. */
import type { Timeline } from '../../model/timeline.js';
import { onceEach } from '../window/listen.js';
import { type Store, createStore } from '../window/store.js';

/** It has no `progress` while it has no place. */
type Declared = { progress?: number; root?: HTMLElement; timeline?: Timeline };

const namesIn = /* @__PURE__ */ onceEach(
  (_: Document) => new Map<string, Store<Declared | undefined>>(),
);

/** What a `timeline` name stands for on a page. */
export function progressNamed(
  { ownerDocument }: Element,
  name: string,
): Store<Declared | undefined> {
  const names = namesIn(ownerDocument);
  return (
    names.get(name) ?? names.set(name, createStore<Declared | undefined>(undefined)).get(name)!
  );
}
