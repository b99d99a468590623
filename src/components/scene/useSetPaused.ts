'use client';
import { useCallback, useContext } from 'react';
import { ConfigContext } from '../hooks/useSettings.js';
import { SceneContext } from './context.js';

/** Pauses the page if there is a config, and else the scene. Play ends both pauses. */
export function useSetPaused(): (paused: boolean) => void {
  const pausePage = useContext(ConfigContext).setPaused;
  const pauseScene = useContext(SceneContext)?.setPaused;
  return useCallback(
    (next: boolean) => {
      pausePage?.(next);
      if (!pausePage || !next) pauseScene?.(next);
    },
    [pausePage, pauseScene],
  );
}
