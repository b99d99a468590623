'use client';
import { createContext } from 'react';
import type { ReducedMotion } from '../browser/media-query.js';

/** What a `<ParallaxConfig>` tells everything below it. */
export interface Config {
  paused?: boolean;
  /** It has been paused from the start, so the server's HTML shows everything at rest. */
  hasNotPlayed?: boolean;
  /** Undefined where there is no `<ParallaxConfig>`. */
  setPaused?: (paused: boolean) => void;
  reducedMotion?: ReducedMotion;
  nonce?: string;
}

export const ConfigContext = /* @__PURE__ */ createContext<Config>({});
