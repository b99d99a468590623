import type { Subject } from './subject.js';
import { onceEach, type Cleanup } from './window/listen.js';
import { createStore, type Store } from './window/store.js';

/** `store` has the subject as of the latest commit. */
type Start<Input> = (subject: Input, store: Store<Input>) => Cleanup | void;

/** Behaviour that needs script. */
export interface Feature<Input> {
  /** Something falsy while it is not needed. Else what it depends on, and it starts anew when that changes. */
  needs: (subject: Input) => unknown;
  /** It has one of these two. */
  start?: Start<Input>;
  load?: () => Promise<{ start: Start<Input> }>;
  /** Kept, as a settled promise answers before the next paint, and a second `import()` may not. */
  loading?: Promise<Pick<Feature<Input>, 'start'>>;
}

export type Runner<Input> = (subject: Input, isMounted: boolean) => void;

/** Keeps one feature running while a subject needs it. */
export function follow<Input extends Subject>(feature: Feature<Input>, store: Store<Input>): void {
  let current: { key: string; elements: unknown[]; cleanUp?: Cleanup | void } | undefined;

  store.subscribe(() => {
    const { root, box = root, isMounted, fail } = store.get();
    const needed = isMounted && root.current && box.current && feature.needs(store.get());
    if (!needed && !current) return;
    // Data is compared by its content, and elements as they are.
    const elements: unknown[] = [];
    const key = JSON.stringify([box.current, needed], (name, value: Node) =>
      value?.nodeType ? elements.push(value) : name === 'node' || value,
    );
    if (key === current?.key && elements.every((each, at) => each === current!.elements[at]))
      return;
    const last = current;
    const run: typeof current = (current = needed ? { key, elements } : undefined);
    last?.cleanUp?.();
    if (!run) return;
    (feature.loading ??= Promise.resolve(feature.load?.() ?? feature))
      .then((loaded) => {
        // A bundler's own handler may turn a failed download into nothing.
        if (!loaded) fail();
        else if (current === run && box.current) run.cleanUp = loaded.start!(store.get(), store);
      }, fail)
      .catch((error: unknown) => {
        fail();
        throw error;
      });
  });
}

/** Call what it returns after each commit of a component, and when that unmounts. */
export function runnerOf<Input extends Subject>(features: Feature<Input>[]): Runner<Input> {
  const storeOf = onceEach((_: object) => {
    const store = createStore({} as Input);
    for (const feature of features) follow(feature, store);
    return store;
  });
  return (subject, isMounted) => {
    const store = storeOf(subject.box ?? subject.root);
    store.set({ ...store.get(), ...subject, isMounted });
  };
}

/** Adds what a feature has found out about the page. Other features may be needed for it. */
export function report<Input>(store: Store<Input>, name: keyof Input, value: unknown): void {
  if (value !== store.get()[name]) store.set({ ...store.get(), [name]: value });
}
