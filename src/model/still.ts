/**
 * When something is in the still state. `"user"` follows the reader's setting for reduced motion. The
 * config's pause, and script that failed to load, are `"always"`.
 */
export type Stillness = 'user' | 'always' | 'never';

export const REDUCED_MOTION_QUERY = '(prefers-reduced-motion:reduce)';

/** The id of an element in the head, which holds the page still from a stored pause until hydration. */
export const STORED_PAUSE = 'rps-paused';
