import { useSyncExternalStore, type ReactNode } from 'react';

function onResize(notify: () => void) {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** A view of a fixed size, scaled down as a whole in a window that is too small for it. */
export function Fitted(props: { width: number; height: number; children: ReactNode }) {
  const { width, height, children } = props;
  const fit = () => Math.min(1, innerWidth / width, innerHeight / height);
  const scale = useSyncExternalStore(onResize, fit, () => 1);
  return (
    <div style={{ width: width * scale, height: height * scale, margin: 'auto', overflow: 'clip' }}>
      <div style={{ width, scale: `${scale}`, transformOrigin: '0 0' }}>{children}</div>
    </div>
  );
}
