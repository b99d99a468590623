'use client';

import { useContext, useMemo } from 'react';
import { ConfigContext } from './useSettings.js';
import { warn } from '../../dev/warn.js';
import { useIsStill } from './useIsStill.js';

export interface ConfigState {
  paused: boolean;
  setPaused: (paused: boolean) => void;
  /** Whether motion is reduced now, by the reader's setting or by the config's prop. */
  reducedMotion: boolean;
}

function ignore(): void {}

/** The pause switch of the `<ParallaxConfig>` around this component. */
export function useParallaxConfig(): ConfigState {
  const { paused = false, setPaused, reducedMotion: setting = 'user' } = useContext(ConfigContext);
  if (process.env.NODE_ENV !== 'production' && !setPaused) {
    warn('useParallaxConfig() is outside a config. Put its component inside <ParallaxConfig>.');
  }
  const reducedMotion = useIsStill(setting);
  return useMemo(
    () => ({ paused, setPaused: setPaused ?? ignore, reducedMotion }),
    [paused, setPaused, reducedMotion],
  );
}
