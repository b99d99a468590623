'use client';
import {
  Children,
  cloneElement,
  isValidElement,
  type ReactElement,
  forwardRef,
  useContext,
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type ReactNode,
} from 'react';
import { motionCountOf, NO_MOTION, WHOLE_PAGE } from '../../runtime/stage/motion-count.js';
import { tiltStatus, tiltPrompt } from '../../runtime/tilt/status.js';
import { ConfigContext, useSettings } from '../hooks/useSettings.js';
import { SceneContext } from './context.js';
import { useStore } from '../hooks/react-utilities.js';
import { useIsStill } from '../hooks/useIsStill.js';
import { joined } from '../../render/attributes.js';
import { refusedVideos, NO_VIDEOS } from '../../runtime/video/refused.js';
import { warn } from '../../dev/warn.js';
import { useStyleSheets } from '../hooks/useStyleSheets.js';
import { CONTROLS_CSS, IDLE_SWITCH_CSS } from '../../render/scene/controls-css.js';
import { useSetPaused } from './useSetPaused.js';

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
  /**
   * Makes its one child, a button of your own, the toggle. That gets `aria-pressed` and `data-paused`.
   *
   * If its text changes between Pause and Play, give both labels, which then replace `aria-pressed`.
   * @default false
   */
  asChild?: boolean;
  /** For its style element, where no scene or config has one. */
  nonce?: string;
}

/** The site's own button as the toggle. Its own props win, and its `onClick` may prevent the default. */
function asToggle(
  children: ReactNode,
  given: HTMLAttributes<HTMLElement>,
  toggle: () => void,
): ReactNode {
  // `Children.toArray` also resolves a lazy element from a Server Component.
  const child = Children.toArray(children).find(isValidElement) as
    ReactElement<HTMLAttributes<HTMLElement>> | undefined;
  if (process.env.NODE_ENV !== 'production' && !child)
    warn('<SceneControls> asChild has no child element. Put your button inside it.');
  return (
    child &&
    cloneElement(child, {
      ...given,
      ...child.props,
      className: joined(given.className, child.props.className) || undefined,
      onClick(event) {
        child.props.onClick?.(event);
        given.onClick?.(event);
        if (!event.defaultPrevented) toggle();
      },
    })
  );
}

/**
 * A Pause/Play toggle for a scene that moves by itself, and Enable tilt while the browser waits for a tap.
 *
 * The toggle shows an icon, and its labels name it for screen readers. A class moves or restyles it.
 */
export const SceneControls = /* @__PURE__ */ forwardRef<HTMLDivElement, SceneControlsProps>(
  function SceneControls(props, ref) {
    const {
      pauseLabel = 'Pause',
      playLabel = 'Play',
      tiltLabel = 'Enable tilt',
      paused: pausedOutside,
      onPausedChange,
      asChild,
      children,
      ...attributes
    } = props;
    const scene = useContext(SceneContext);
    const { motions, frameCallbacks } = useStore(
      motionCountOf(scene?.store ?? WHOLE_PAGE),
      NO_MOTION,
    );
    const waitsForTap = useStore(tiltStatus, 'pending') === 'prompt';
    const config = useContext(ConfigContext);
    const owner = scene ?? (config.setPaused && config);
    const setPaused = useSetPaused();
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
      setPaused(!paused);
      onPausedChange?.(!paused);
    }

    // A page backdrop is behind the page's content, where nothing in it could be pressed.
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(asChild ? undefined : ref, () => root.current!, []);
    useEffect(() => {
      const bar = root.current;
      if (!isOnBackdrop || !bar?.showPopover) return;
      bar.popover = 'manual';
      bar.showPopover();
      return () => bar.removeAttribute('popover');
    }, [isOnBackdrop, asChild]);

    const { nonce } = useSettings({ nonce: props.nonce ?? scene?.nonce }, root);
    const sheets = useStyleSheets([IDLE_SWITCH_CSS, asChild ? '' : CONTROLS_CSS], nonce, root);
    // The page's switch has nothing to stop under reduced motion, unless a frame callback runs.
    const page = useStore(motionCountOf(WHOLE_PAGE), NO_MOTION);
    const idle = {
      'data-rps-idle':
        config.setPaused && !paused && !page.frameCallbacks
          ? (config.reducedMotion ?? 'user')
          : undefined,
    };
    const state = { 'data-paused': offersPlay || undefined };

    if (asChild) {
      // A button has either a name that changes or a pressed state, and not both.
      const name =
        (props.pauseLabel ?? props.playLabel)
          ? { 'aria-label': label }
          : { 'aria-pressed': offersPlay };
      const given = { ...name, ...state, ...idle, ...attributes, ...(ref && { ref }) };
      return hasToggle ? (
        <>
          {asToggle(children, given, toggle)}
          {sheets}
        </>
      ) : null;
    }
    return (
      <div
        {...attributes}
        {...state}
        nonce={undefined}
        ref={root}
        className={joined('rps-controls', props.className)}
        // Under a `<ParallaxConfig>` alone, as in a header, it is an ordinary part of the page.
        data-corner={scene || !config.setPaused ? '' : undefined}
      >
        {sheets}
        {waitsForTap && wantsTilt && (
          <button type="button" dir="auto" onClick={() => tiltPrompt.request()}>
            {tiltLabel}
          </button>
        )}
        {hasToggle && (
          <button {...idle} type="button" aria-label={label} title={label} onClick={toggle}>
            <svg aria-hidden width="14" height="14" fill="currentColor">
              <path d={offersPlay ? 'M3 1l10 6-10 6z' : 'M2 1h3.5v12H2zm6.5 0H12v12H8.5z'} />
            </svg>
          </button>
        )}
      </div>
    );
  },
);
