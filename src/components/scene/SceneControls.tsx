'use client';
import {
  forwardRef,
  useContext,
  useEffect,
  useImperativeHandle,
  useRef,
  type CSSProperties,
  type HTMLAttributes,
} from 'react';
import { motionCountOf, NO_MOTION } from '../../runtime/stage/motion-count.js';
import { tiltStatus, tiltPrompt } from '../../runtime/tilt/status.js';
import { ConfigContext } from '../hooks/useSettings.js';
import { SceneContext } from './context.js';
import { useStore } from '../hooks/react-utilities.js';
import { useIsStill } from '../hooks/useIsStill.js';
import { joined } from '../../render/attributes.js';
import { refusedVideos, NO_VIDEOS } from '../../runtime/video/refused.js';

export interface SceneControlsProps extends HTMLAttributes<HTMLDivElement> {
  /** The toggle's name while the scene moves. @default "Pause" */
  pauseLabel?: string;
  /** The toggle's name while the scene is paused. @default "Play" */
  playLabel?: string;
  /** The text of the button that asks for the sensor. @default "Enable tilt" */
  tiltLabel?: string;
  /** Outside a scene, as beside a `<Canvas>`: whether the scene is paused. @default false */
  paused?: boolean;
  /** Called when the reader presses the toggle. Outside a scene and a `<ParallaxConfig>` the toggle shows only with this. */
  onPausedChange?: (paused: boolean) => void;
}

const NO_SCENE = {};

/** Inline, as the controls also stand outside a scene, where there is no style element. */
const CORNER: CSSProperties = { position: 'absolute', right: 16, bottom: 16, zIndex: 1 };
/** Undoes the browser's styles for a popover. */
const RAISED: CSSProperties = {
  position: 'fixed',
  top: 'auto',
  left: 'auto',
  padding: 0,
  border: 0,
  background: 'none',
  overflow: 'visible',
};
const BAR: CSSProperties = {
  width: 'fit-content',
  // Left to right, but starting at its right edge, so that a button added is no layout shift.
  direction: 'rtl',
  flexDirection: 'row-reverse',
  gap: 8,
};
const BUTTON: CSSProperties = {
  display: 'grid',
  placeItems: 'center',
  minWidth: 44,
  height: 44,
  margin: 0,
  padding: '0 14px',
  border: '1px solid #fff4',
  borderRadius: 22,
  background: '#10121cb3',
  color: '#fff',
  font: '500 14px system-ui,sans-serif',
  cursor: 'pointer',
  pointerEvents: 'auto',
};

/** A Pause/Play toggle for a scene that moves by itself, and Enable tilt while the browser waits for a tap. */
export const SceneControls = /* @__PURE__ */ forwardRef<HTMLDivElement, SceneControlsProps>(
  function SceneControls(props, ref) {
    const {
      pauseLabel = 'Pause',
      playLabel = 'Play',
      tiltLabel = 'Enable tilt',
      paused: pausedOutside,
      onPausedChange,
      style,
      ...attributes
    } = props;
    const scene = useContext(SceneContext);
    const { motions, frameCallbacks } = useStore(
      motionCountOf(scene?.store ?? NO_SCENE),
      NO_MOTION,
    );
    const waitsForTap = useStore(tiltStatus, 'pending') === 'prompt';
    const config = useContext(ConfigContext);
    const owner = scene ?? (config.setPaused && config);
    const paused = !!(owner ? owner.paused : pausedOutside);
    const isReduced = useIsStill(scene?.reducedMotion ?? 'never');
    const isOnBackdrop = scene?.rules.timeline?.mode === 'page';
    // A frame callback goes on under reduced motion.
    const movesByItself = frameCallbacks > 0 || (motions > 0 && !isReduced);
    // A backdrop's controls float over the whole page, and so serve its other scenes too.
    const wantsTilt = !scene || ((scene.rules.tilt || isOnBackdrop) && !isReduced);
    const refused = useStore(refusedVideos, NO_VIDEOS).filter(
      (video) => config.setPaused || scene?.root.current?.contains(video),
    );
    const offersPlay = paused || refused.length > 0;
    const label = offersPlay ? playLabel : pauseLabel;
    const hasToggle = config.setPaused || (scene ? movesByItself || paused : onPausedChange);

    function toggle(): void {
      // Here, as a browser that refuses autoplay lets only a press start them.
      for (const video of refused) video.play().catch(() => {});
      if (offersPlay && !paused) return;
      owner?.setPaused!(!paused);
      onPausedChange?.(!paused);
    }

    // A page backdrop is behind the page's content, where nothing in it could be pressed.
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);
    useEffect(() => {
      const bar = root.current!;
      if (!isOnBackdrop || !bar.showPopover) return;
      bar.popover = 'manual';
      bar.showPopover();
      return () => bar.removeAttribute('popover');
    }, [isOnBackdrop]);

    // Under a `<ParallaxConfig>` alone, as in a header, it is an ordinary part of the page.
    const place = scene || !config.setPaused ? CORNER : undefined;
    return (
      <div
        {...attributes}
        ref={root}
        className={joined('rps-controls', props.className)}
        style={{
          ...BAR,
          ...place,
          ...(isOnBackdrop && RAISED),
          display: props.hidden ? undefined : 'flex',
          ...style,
        }}
      >
        {waitsForTap && wantsTilt && (
          <button type="button" dir="auto" style={BUTTON} onClick={() => tiltPrompt.request()}>
            {tiltLabel}
          </button>
        )}
        {hasToggle && (
          <button type="button" style={BUTTON} aria-label={label} title={label} onClick={toggle}>
            <svg aria-hidden width="14" height="14" fill="currentColor">
              <path d={offersPlay ? 'M3 1l10 6-10 6z' : 'M2 1h3.5v12H2zm6.5 0H12v12H8.5z'} />
            </svg>
          </button>
        )}
      </div>
    );
  },
);
