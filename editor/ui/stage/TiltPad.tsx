import { useEffect, useRef, useState, type CSSProperties, type PointerEvent } from 'react';
import { useTilt } from 'react-parallax-scene';

const LEVEL = { x: 0, y: 0 };
/** Degrees at the pad's rim, and the pixels from its centre to there. */
const FULL_TILT = 25;
const REACH = 36;

// Desktop Safari has no such event, and a scene does not listen for one that cannot come.
if (typeof window === 'object') window.DeviceOrientationEvent ??= class extends Event {} as never;

/** Once the pad has sent a reading, an "active" status no longer means that there is a sensor. */
let hasStoodIn = false;

/** Sends what a phone would, with its screen's right (x) and bottom (y) edges lowered. */
function sendReading({ x, y }: typeof LEVEL): void {
  const angle = (screen.orientation.angle * Math.PI) / 180;
  const gamma = (x * Math.cos(angle) - y * Math.sin(angle)) * FULL_TILT;
  const beta = (x * Math.sin(angle) + y * Math.cos(angle)) * FULL_TILT;
  hasStoodIn = true;
  window.dispatchEvent(Object.assign(new Event('deviceorientation'), { alpha: 0, beta, gamma }));
}

const PAD: CSSProperties = {
  position: 'absolute',
  left: 16,
  bottom: 16,
  zIndex: 1,
  display: 'grid',
  placeItems: 'center',
  width: 112,
  height: 112,
  borderRadius: '50%',
  boxShadow: 'inset 0 0 0 1px #fff4',
  background: '#10121cb3',
  color: '#fff',
  cursor: 'grab',
  touchAction: 'none',
  userSelect: 'none',
  pointerEvents: 'auto',
};

interface TiltPadProps {
  style?: CSSProperties;
  /** The arrow keys work wherever the focus is. */
  takesAllKeys?: boolean;
}

/**
 * Stands in for a phone: drag it, or focus it and hold the arrow keys. It springs back to level.
 * It sits at the bottom left of a scene, and is left out where there is a real sensor.
 */
export function TiltPad({ style, takesAllKeys }: TiltPadProps) {
  const { status } = useTilt();
  const [tilt, setTilt] = useState(LEVEL);
  const [held] = useState(() => new Set<string>());
  useEffect(() => () => void (hasStoodIn && sendReading(LEVEL)), []);

  function lean(x: number, y: number): void {
    const length = Math.max(Math.hypot(x, y), 1);
    const next = { x: x / length, y: y / length };
    // A scene takes the first reading it gets as neutral, and it may only just have begun to listen.
    sendReading(LEVEL);
    sendReading(next);
    setTilt(next);
  }

  function release(): void {
    held.clear();
    if (tilt.x || tilt.y) lean(0, 0);
  }

  function drag(event: PointerEvent): void {
    const area = event.currentTarget;
    if (event.type === 'pointerdown') area.setPointerCapture(event.pointerId);
    if (!area.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = area.getBoundingClientRect();
    lean((event.clientX - left - width / 2) / REACH, (event.clientY - top - height / 2) / REACH);
  }

  function press(event: KeyboardEvent): void {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    if (event.type === 'keydown') held.add(event.key);
    else held.delete(event.key);
    const down = (side: string): number => Number(held.has(`Arrow${side}`));
    lean(down('Right') - down('Left'), down('Down') - down('Up'));
  }

  // On an insecure page no scene listens, so the pad would do nothing.
  const isShown =
    status !== 'prompt' && status !== 'insecure' && (status !== 'active' || hasStoodIn);
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isShown) return;
    const target: GlobalEventHandlers = takesAllKeys ? window : pad.current!;
    const listeners = new AbortController();
    const { signal } = listeners;
    target.addEventListener('keydown', press, { signal });
    target.addEventListener('keyup', press, { signal });
    target.addEventListener('blur', release, { signal });
    return () => listeners.abort();
  });

  if (!isShown) return null;
  return (
    <div
      ref={pad}
      role="application"
      aria-label="Tilt pad: drag it, or hold the arrow keys"
      title="Stands in for a phone: drag it, or hold the arrow keys"
      tabIndex={0}
      style={{ ...PAD, ...style }}
      onPointerDown={drag}
      onPointerMove={drag}
      onLostPointerCapture={release}
    >
      <svg aria-hidden width="112" height="112" fill="none" stroke="currentColor" strokeWidth="2">
        <path
          d="M51 15l5-5 5 5M51 97l5 5 5-5M15 51l-5 5 5 5M97 51l5 5-5 5"
          strokeLinecap="round"
          strokeLinejoin="round"
          opacity="0.7"
        />
      </svg>
      <svg
        aria-hidden
        width="28"
        height="46"
        style={{
          position: 'absolute',
          transform: `translate(${tilt.x * 24}px, ${tilt.y * 20}px) perspective(90px) rotateY(${tilt.x * 40}deg) rotateX(${-tilt.y * 40}deg)`,
          transition: 'transform 0.1s ease-out',
        }}
      >
        <rect width="28" height="46" rx="7" fill="currentColor" />
        <rect x="2.5" y="2.5" width="23" height="41" rx="4.5" fill="#3a4466" />
        <rect x="10" y="5" width="8" height="2.5" rx="1.25" fill="currentColor" />
      </svg>
    </div>
  );
}
