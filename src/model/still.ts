/**
 * When something is in the still state. `"user"` follows the reader's setting for reduced motion. The
 * config's pause, and script that failed to load, are `"always"`.
 */
export type Stillness = 'user' | 'always' | 'never';

export const REDUCED_MOTION_QUERY = '(prefers-reduced-motion:reduce)';

/**
 * The `value` attribute of `<html>` has this from a stored pause until hydration. React reports any other
 * attribute there as a mismatch, and with a `:has()` on the head, each new tag in it would restyle the page.
 */
export const STORED_PAUSE = 'rps-paused';

/** What brings content into view while things move: time, as drift does, the scroll, or the scroll once script has measured a gallery. */
export type Arrival = 'time' | 'scroll' | 'gallery';
