'use client';
import { useSyncExternalStore } from 'react';
import { isReduced, watchReducedMotion, type ReducedMotion } from '../browser/media-query.js';

export function useReducedMotion(setting: ReducedMotion): boolean {
  return useSyncExternalStore(
    watchReducedMotion,
    () => isReduced(setting),
    () => setting === 'always',
  );
}
