import { listen, type Stop } from './listen.js';

export const REDUCED_MOTION_QUERY = '(prefers-reduced-motion:reduce)';

export function prefersReducedMotion(): boolean {
  return matchMedia(REDUCED_MOTION_QUERY).matches;
}

export function watchReducedMotion(onChange: () => void): Stop {
  return listen(matchMedia(REDUCED_MOTION_QUERY), 'change', onChange);
}
