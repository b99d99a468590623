'use client';
import { createContext, useContext, useState } from 'react';
import type { Stillness } from '../../model/still.js';
import type { ElementRef } from '../../runtime/subject.js';

export interface SettingsProps {
  /**
   * When to show the still state, in which only fades go on. `"user"` follows the reader's setting for
   * reduced motion. By default it is that of the `<ParallaxConfig>` around it.
   * @default "user"
   */
  reducedMotion?: 'user' | 'always' | 'never';
  /**
   * For the style elements, under a Content-Security-Policy.
   *
   * With one, React 19 gets each style sheet as a `<link>` with a `data:` URL, and React 18 gets a `<style>`
   * inside each component. A page keeps its first nonce.
   */
  nonce?: string;
}

/** What a `<ParallaxConfig>` tells everything below it. */
export interface Config extends SettingsProps {
  paused?: boolean;
  /** Undefined where there is no `<ParallaxConfig>`. */
  setPaused?: (paused: boolean) => void;
}

export const ConfigContext = /* @__PURE__ */ createContext<Config>({});

export interface Settings {
  reducedMotion: Stillness;
  /** The same, unless the page's pause or a failed download calls for the still state. */
  still: Stillness;
  /** Script that it needs did not load. */
  hasFailed: boolean;
  /** Call it when such script fails to load. It may be kept from an earlier render. */
  fail: () => void;
  nonce?: string;
}

/** A page keeps the policy that it came with, though a framework may give a new nonce with each route. */
let pageNonce: string | undefined;

/** A component's own settings, or else the config's. */
export function useSettings(props: SettingsProps, root: ElementRef): Settings {
  const config = useContext(ConfigContext);
  const [hasFailed, setHasFailed] = useState(false);
  const { reducedMotion = config.reducedMotion ?? 'user', nonce = config.nonce } = props;
  return {
    reducedMotion,
    hasFailed,
    still: config.paused || hasFailed ? 'always' : reducedMotion,
    nonce: nonce && typeof window !== 'undefined' ? (pageNonce ??= nonce) : nonce,
    fail: () => {
      // Fades rest too, as nothing can now tell whether their timeline runs.
      root.current?.style.setProperty('--rps-unplayed', 'none');
      setHasFailed(true);
    },
  };
}
