'use client';
import { useContext, useMemo, useRef, useState } from 'react';
import { canMove, stopAll } from '../../browser/listen.js';
import type { ReducedMotion } from '../../browser/media-query.js';
import { FAR_SCROLL } from '../../browser/scroller.js';
import { watchVisibility } from '../../browser/visibility.js';
import { combinations, propsUnder, queriesOf } from '../../core/breakpoints.js';
import type { ElementMotionProps } from '../../core/element-rules.js';
import { createPlayhead, type Playhead } from '../../core/playhead.js';
import { progressIn, progressOf, rangeOf } from '../../core/timeline.js';
import { followScroll, type ScrollClient } from '../../engine/follow-scroll.js';
import { schedule } from '../../engine/scheduler.js';
import { ConfigContext } from '../../react/config-context.js';
import { useBeforePaint, useStable, useWasServed } from '../../react/react-utilities.js';
import { useBreakpoints } from '../../react/useBreakpoints.js';
import { useProgressReport } from '../../react/useProgressReport.js';
import { compileLook, type CompiledLook, type Variant } from '../motion/compile-look.js';
import { animatedIn, type Look } from '../motion/look.js';
import { keepFocusInView } from './keep-focus-in-view.js';
import { createScriptPlayer } from '../motion/script-player.js';

export interface ElementProps extends ElementMotionProps {
  /** Called with the scroll progress, from 0 to 1, whenever it changes. */
  onProgress?: (progress: number) => void;
  /**
   * When to reduce motion, which rests all but fades. `"user"` follows the reader's setting.
   * @default "user"
   */
  reducedMotion?: 'user' | 'always' | 'never';
  /** For the style element, under a Content-Security-Policy. */
  nonce?: string;
}

/** The props of both elements that are no attributes. */
export const ELEMENT_PROP =
  /^(as|depth|scroll|axis|onProgress|reducedMotion|nonce|breakpoints|hidden)$/;

/** What makes `<Parallax>` and `<ParallaxBackground>` differ. */
export interface ElementKind<Props> extends Pick<ScrollClient, 'measure' | 'allowsFor'> {
  describe: (props: Props) => Look;
  /** The element that moves, given the subject. */
  moving: (subject: HTMLElement) => HTMLElement;
}

export interface ElementMotion<Props> extends CompiledLook {
  /** The props under the breakpoints. */
  props: Props;
  paused?: boolean;
  reducedMotion: ReducedMotion;
  nonce?: string;
}

/**
 * Whether no track changes within a good way of here. The browser would still work on the element's
 * timeline in every scrolled frame, so script then holds it where it is.
 */
function isIdle(look: Look, playhead: Playhead): boolean {
  const { offset, view } = playhead;
  const margin = view / 2 + FAR_SCROLL;
  return animatedIn(look).every(
    ({ lead: { range = rangeOf(look.timeline!) } }) =>
      progressIn(range, playhead, offset - margin) === progressIn(range, playhead, offset + margin),
  );
}

function hasNamedTimeline(element: Element): boolean {
  return getComputedStyle(element).getPropertyValue('view-timeline-name').includes('--');
}

/** Moves an element that has no scene. */
export function useElementMotion<
  Props extends ElementProps & { as?: unknown; breakpoints?: Record<string, object> },
>(
  given: Props,
  subject: { readonly current: HTMLElement | null },
  kind: ElementKind<Props>,
): ElementMotion<Props> {
  const config = useContext(ConfigContext);
  const { paused, hasNotPlayed } = config;
  const props = useBreakpoints(given, {
    get element() {
      return subject.current;
    },
  });
  const { reducedMotion = config.reducedMotion ?? 'user', nonce = config.nonce } = props;
  const variants = useStable(
    combinations(queriesOf(props)).map((set): Variant => [
      set,
      kind.describe(propsUnder(props, set)),
    ]),
  );
  const compiled = useMemo(
    () => compileLook(variants, hasNotPlayed ? 'always' : reducedMotion),
    [variants, hasNotPlayed, reducedMotion],
  );
  const [playhead] = useState(() => createPlayhead(paused));
  const wasPainted = useRef(useWasServed());
  const onProgress = useProgressReport(props.onProgress);

  useBeforePaint(() => {
    const root = subject.current!;
    const element = kind.moving(root);
    const look = variants[0]![1];
    const { timeline } = look;
    if (!canMove(root)) return;
    const player = createScriptPlayer(element, look);
    // Until its place is known, as a timeline that was once made costs every frame until it is collected.
    if (timeline) player.takeOver();
    // A timeline of the app's own leaves no room for ours, so script then plays the element.
    let isTaken = false;
    if (timeline && look.isSubject) {
      schedule({ read: () => (isTaken = hasNamedTimeline(root)) });
    }
    const follower =
      timeline &&
      followScroll({
        subject: root,
        timeline,
        playhead,
        measure: kind.measure,
        allowsFor: kind.allowsFor,
        isHeld: !!paused,
        wasPainted: wasPainted.current,
        needsPlace: () => isTaken || !!onProgress,
        needsRoughPlace: true,
        draw() {
          player.seek(playhead, playhead.isScripted || isTaken || isIdle(look, playhead));
          onProgress?.(progressOf(timeline, playhead));
        },
      });
    wasPainted.current = false;
    const play = (plays: boolean): void =>
      element.style.setProperty('--rps-play', plays ? 'running' : 'paused');
    const loops = animatedIn(look).some(({ lead }) => lead.loop);
    if (loops) play(!paused);
    return stopAll(
      player.stop,
      follower?.stop,
      !!props.depth && keepFocusInView(root),
      loops && !paused && watchVisibility(root, play),
    );
  }, [subject, variants, paused, onProgress, playhead, kind, props.depth, props.as]);

  return { ...compiled, props, paused, reducedMotion, nonce };
}
