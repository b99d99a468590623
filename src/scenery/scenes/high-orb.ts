import type { CSSProperties } from 'react';

/**
 * The style of a sky whose sun or moon is near the top. Room for `sway` pushes that part out of a
 * low scene, so there the sky starts a little lower. In a taller scene nothing changes.
 */
export function highOrbStyle(sway: number): CSSProperties | undefined {
  return sway ? { top: `max(0px,${sway + 6}px - 6%)` } : undefined;
}
