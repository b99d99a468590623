'use client';
import {
  Component,
  startTransition,
  useContext,
  useEffect,
  useMemo,
  useState,
  type ReactNode,
  useRef,
} from 'react';
import {
  DEFAULT_KEY,
  readStoredPause,
  storePause,
  watchStoredPause,
  earlyPauseScript,
  endEarlyPause,
} from '../runtime/window/stored-pause.js';
import { scrollChecks } from '../dev/motion-checks.js';
import { checkProps } from '../dev/prop-checks.js';
import { canMove } from './hooks/useFeatures.js';
import { ConfigContext, type Config, type SettingsProps } from './hooks/useSettings.js';
import { useWasServed } from './hooks/react-utilities.js';
import { usePaused, type PauseProps } from './hooks/usePaused.js';

export interface ParallaxConfigProps extends PauseProps, SettingsProps {
  /**
   * Remembers the reader's pause in `localStorage`. A string is the key to use.
   *
   * If you hold `paused` yourself, the stored choice comes to you through `onPausedChange`. Where storage is
   * blocked, the choice lasts as long as the page.
   * @default false
   */
  persist?: boolean | string;
  /** The page, or the part of it that shares the switch. */
  children?: ReactNode;
}

/** Only a class component hears of a commit before the page changes. */
class EasePause extends Component<{ paused: boolean }> {
  easePage?: () => void;
  override componentDidMount(): void {
    // Without it, the page goes still at once.
    if (canMove())
      import('../runtime/still/ease.js').then(
        (loaded) => (this.easePage = loaded?.easePage),
        () => {},
      );
  }
  override getSnapshotBeforeUpdate(before: { paused: boolean }): null {
    if (before.paused !== this.props.paused) this.easePage?.();
    return null;
  }

  override componentDidUpdate(): void {}

  override render(): null {
    return null;
  }
}

/**
 * One pause switch, and shared settings, for every scene, element and background below it.
 *
 * Its pause eases the page into the still state over 0.6 s, and keeps the reader's place. A config inside
 * another shares its switch, unless it has `paused`, `defaultPaused` or `persist`.
 */
export function ParallaxConfig(props: ParallaxConfigProps): ReactNode {
  if (process.env.NODE_ENV !== 'production') checkProps('<ParallaxConfig>', props, scrollChecks());
  const outer = useContext(ConfigContext);
  const { persist, reducedMotion = outer.reducedMotion, nonce = outer.nonce } = props;
  const key = persist ? (typeof persist === 'string' ? persist : DEFAULT_KEY) : undefined;
  const wasServed = useWasServed();
  // The server knows nothing of the choice, so after hydration it comes in with an effect.
  const [stored] = useState(() => (key && !wasServed ? readStoredPause(key) : undefined));
  const [own, setOwn] = usePaused({ ...props, defaultPaused: stored ?? props.defaultPaused });

  const [isRestored, setRestored] = useState(false);
  useEffect(() => {
    if (!key) return;
    function restore(): void {
      const choice = readStoredPause(key!);
      startTransition(() => {
        if (choice !== undefined) setOwn(choice);
        // Only where the early script has run is there anything to end.
        if (choice) setRestored(true);
        else endEarlyPause();
      });
    }
    restore();
    return watchStoredPause(key, restore);
  }, [key, setOwn]);
  useEffect(() => void (isRestored && endEarlyPause()), [isRestored]);
  const [earlyScript] = useState(() => ({ __html: key ? earlyPauseScript(key) : '' }));

  // An app that holds the state may change it by a switch of its own.
  const held = useRef(props.paused);
  useEffect(() => {
    if (key && props.paused !== undefined && props.paused !== held.current)
      storePause(key, props.paused);
    held.current = props.paused;
  }, [key, props.paused]);

  const hasSwitch = !outer.setPaused || (props.paused ?? props.defaultPaused ?? key) !== undefined;
  const paused = own || !!outer.paused;

  const config = useMemo((): Config => {
    function setPaused(next: boolean): void {
      if (!hasSwitch || !next) outer.setPaused?.(next);
      if (!hasSwitch) return;
      setOwn(next);
      if (key) storePause(key, next);
    }
    return { paused, setPaused, reducedMotion, nonce };
  }, [paused, hasSwitch, outer, setOwn, key, reducedMotion, nonce]);
  return (
    <ConfigContext.Provider value={config}>
      {key && wasServed && (
        <script
          hidden
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={earlyScript}
        />
      )}
      {props.children}
      {hasSwitch && <EasePause paused={own} />}
    </ConfigContext.Provider>
  );
}
