'use client';
import { useState } from 'react';
import { useLatest } from './react-utilities.js';

export interface PauseProps {
  /** The pause state, if you hold it. Leave it out to let the component keep this state. */
  paused?: boolean;
  /**
   * Whether a component that keeps its own state starts paused.
   * @default false
   */
  defaultPaused?: boolean;
  /** Called when `<SceneControls>` or `setPaused` asks for a change. */
  onPausedChange?: (paused: boolean) => void;
}

export function usePaused(props: PauseProps): [boolean, (paused: boolean) => void] {
  const [own, setOwn] = useState(!!props.defaultPaused);
  const paused = !!(props.paused ?? own);
  const { onPausedChange } = props;
  const latest = useLatest((next: boolean) => {
    setOwn(next);
    if (next !== paused && typeof onPausedChange === 'function') onPausedChange(next);
  });
  const [setPaused] = useState(() => (next: boolean) => latest.current(next));
  return [paused, setPaused];
}
