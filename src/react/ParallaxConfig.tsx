'use client';
import { startTransition, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  DEFAULT_KEY,
  readStoredPause,
  storePause,
  watchStoredPause,
} from '../browser/stored-pause.js';
import { scrollRules } from '../dev/motion-checks.js';
import { checkProps } from '../dev/prop-rules.js';
import { ConfigContext, type Config } from './config-context.js';
import { useWasServed } from './react-utilities.js';
import { usePaused, type PauseProps } from './usePaused.js';

export interface ParallaxConfigProps extends PauseProps {
  /**
   * When to reduce motion, for everything below that does not say. `"user"` follows the reader's setting.
   * @default "user"
   */
  reducedMotion?: 'user' | 'always' | 'never';
  /** For the style elements, under a Content-Security-Policy. */
  nonce?: string;
  /**
   * Remembers the reader's pause in `localStorage`. A string is the key to use.
   * @default false
   */
  persist?: boolean | string;
  /** The page, or the part of it that shares the switch. */
  children?: ReactNode;
}

/** One pause switch, and shared settings, for every scene, element and background below it. */
export function ParallaxConfig(props: ParallaxConfigProps): ReactNode {
  if (process.env.NODE_ENV !== 'production') checkProps('<ParallaxConfig>', props, scrollRules());
  const outer = useContext(ConfigContext);
  const { persist, reducedMotion = outer.reducedMotion, nonce = outer.nonce } = props;
  const key = persist ? (typeof persist === 'string' ? persist : DEFAULT_KEY) : undefined;
  const wasServed = useWasServed();
  // The server knows nothing of the choice, so after hydration it comes in with an effect.
  const [stored] = useState(() => (key && !wasServed ? readStoredPause(key) : undefined));
  const [own, setOwn] = usePaused({ ...props, defaultPaused: stored ?? props.defaultPaused });

  useEffect(() => {
    if (!key) return;
    function restore(): void {
      const choice = readStoredPause(key!);
      if (choice !== undefined) startTransition(() => setOwn(choice));
    }
    restore();
    return watchStoredPause(key, restore);
  }, [key, setOwn]);

  const hasSwitch = !outer.setPaused || (props.paused ?? props.defaultPaused ?? key) !== undefined;
  const paused = own || !!outer.paused;
  const [hasPlayed, setHasPlayed] = useState(!paused);
  if (!paused && !hasPlayed) setHasPlayed(true);

  const config = useMemo((): Config => {
    function setPaused(next: boolean): void {
      if (!hasSwitch || !next) outer.setPaused?.(next);
      if (!hasSwitch) return;
      setOwn(next);
      if (key) storePause(key, next);
    }
    return { paused, hasNotPlayed: !hasPlayed, setPaused, reducedMotion, nonce };
  }, [paused, hasPlayed, hasSwitch, outer, setOwn, key, reducedMotion, nonce]);
  return <ConfigContext.Provider value={config}>{props.children}</ConfigContext.Provider>;
}
