'use client';
import { useState } from 'react';
import { callSafely } from '../engine/call-safely.js';
import { useLatest } from './react-utilities.js';

/** A stable function that hands a progress to `onProgress` if it is new. Progress starts at 0. */
export function useProgressReport(onProgress: unknown): ((progress: number) => void) | undefined {
  const latest = useLatest(onProgress);
  const [report] = useState(() => {
    let last = 0;
    return (progress: number): void => {
      if (progress !== last) callSafely('onProgress', latest.current, (last = progress));
    };
  });
  return onProgress ? report : undefined;
}
