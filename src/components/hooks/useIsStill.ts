'use client';
import { useSyncExternalStore } from 'react';
import type { Stillness } from '../../model/still.js';
import { isStillNow, watchStillness } from '../../runtime/window/media-query.js';

export function useIsStill(still: Stillness): boolean {
  return useSyncExternalStore(
    watchStillness,
    () => isStillNow(still),
    () => still === 'always',
  );
}
