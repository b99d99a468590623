import type { Cleanup } from './listen.js';

/** Starts something once its file has loaded, unless it has been cleaned up by then. */
export function startLater<Module>(
  loading: Promise<Module>,
  start: (loaded: Module) => Cleanup,
  onFailure: () => void = () => {},
): Cleanup {
  let isOver = false;
  let stop: Cleanup | undefined;
  // A bundler's own handler may turn a failed download into nothing.
  loading.then((loaded) => (loaded ? isOver || (stop = start(loaded)) : onFailure()), onFailure);
  return () => {
    isOver = true;
    stop?.();
  };
}
