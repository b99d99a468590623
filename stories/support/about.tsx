import type { Decorator } from '@storybook/react-vite';
import { useEffect, useSyncExternalStore, type CSSProperties } from 'react';

interface AboutProps {
  shows: string;
  /** The keys and gestures that it takes. */
  keys: string;
  /** What reduced motion does to it. */
  reduced?: string;
  /** The edge that the open card lies on, where the top would hide too much. */
  edge?: 'top' | 'bottom';
}

const REDUCED = '(prefers-reduced-motion: reduce)';

function onMotionChange(notify: () => void) {
  const query = matchMedia(REDUCED);
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

const useIsReduced = () => useSyncExternalStore(onMotionChange, () => matchMedia(REDUCED).matches);

const CARD: CSSProperties = {
  position: 'fixed',
  left: 12,
  zIndex: 10,
  boxSizing: 'border-box',
  maxWidth: 'min(320px, 100vw - 84px)',
  margin: 0,
  padding: '8px 14px',
  borderRadius: 16,
  background: '#14182b',
  boxShadow: '0 0 0 1px #fff3',
  color: '#e6e9f5',
  font: '13px/1.45 system-ui, sans-serif',
};
const LINE: CSSProperties = { margin: '6px 0' };
const NOTICE: CSSProperties = { color: '#ffd98a' };

/** Says why a story stands still, to a reader who has asked for less motion. */
export function ReducedNotice() {
  return (
    useIsReduced() && (
      <p style={{ ...CARD, ...NOTICE, bottom: 12 }}>
        Your system asks for reduced motion, so this holds still.
      </p>
    )
  );
}

/** Storybook leaves the focus in its sidebar or panel, where a story hears no keys. */
function useTakeKeys() {
  useEffect(() => {
    const take = () => window.focus();
    take();
    document.documentElement.addEventListener('pointerenter', take);
    return () => document.documentElement.removeEventListener('pointerenter', take);
  }, []);
}

function About({ shows, keys, reduced = 'It holds still.', edge = 'top' }: AboutProps) {
  const isReduced = useIsReduced();
  useTakeKeys();
  // In a small view it would hide too much of the example, so there it starts folded.
  const isOpen = innerWidth >= 900 && innerHeight >= 400;
  return (
    <details open={isOpen} style={{ ...CARD, [isOpen ? edge : 'top']: 12 }}>
      <summary style={{ cursor: 'pointer', fontWeight: 600 }}>
        About
        {isReduced && <span style={NOTICE}> · Reduced motion is on. {reduced}</span>}
      </summary>
      <p style={LINE}>{shows}</p>
      <p style={LINE}>
        <b>Keys:</b> {keys}
      </p>
      {!isReduced && (
        <p style={LINE}>
          <b>Under reduced motion:</b> {reduced}
        </p>
      )}
    </details>
  );
}

/** Lays a card over an example, with what it shows, its keys and when it holds still. */
export const about =
  (text: AboutProps): Decorator =>
  (Story) => (
    <>
      <Story />
      <About {...text} />
    </>
  );
