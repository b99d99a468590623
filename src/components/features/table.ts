/**
 * The table of features: when each is needed, and where it is. To add one, give it a folder in `runtime/`
 * and a row here. The few lines that only keep watch for the others are imported with the table. What
 * only a ring can need has its row in `runtime/ring/features.ts`.
 */
import { innerDepth } from '../../model/inner-depth.js';
import { shifts } from '../../model/properties.js';
import { followsScroll } from '../../model/track.js';
import { AXES, isZero } from '../../model/vector.js';
import { restWhileAway } from '../../runtime/away/index.js';
import { watchAncestors } from '../../runtime/host/watch-ancestors.js';
import {
  hasTimelines,
  partsWith,
  scriptedParts,
  widens,
  effectsOf,
  mayPart,
} from '../../runtime/parts.js';
import type { Feature } from '../../runtime/run-features.js';
import { countMotion } from '../../runtime/stage/motion-count.js';
import type { LayerSubject, SceneSubject, Subject } from '../../runtime/subject.js';
import { contentOf, watchForOverflow } from '../../runtime/tall-content/watch-for-overflow.js';
import { watchForVideo } from '../../runtime/video/watch-for-video.js';
import { isFirefox, isWebKit } from '../../runtime/window/engine.js';
import { makeWay } from '../../runtime/make-way/index.js';
import { waitForUse } from '../../runtime/focus/wait-for-use.js';

/** For what has tracks: an element, a background or a layer. */
export const FOR_TRACKS: Feature<Subject>[] = [
  {
    needs: (it) => !it.needsHostCheck && !!(it.parts.background ?? partsWith(it, followsScroll)[0]),
    start: watchAncestors,
  },
  {
    needs: (it) => it.needsHostCheck && [it.timeline, it.parts],
    load: () => import('../../runtime/host/index.js'),
  },
  {
    needs: (it) => scriptedParts(it)[0] && [it.timeline, it.still, scriptedParts(it)],
    load: () => import('../../runtime/player/index.js'),
  },
  {
    needs: (it) => partsWith(it, ({ loop }) => loop)[0]?.element,
    load: () => import('../../runtime/loops/index.js'),
  },
  {
    needs: ({ parts }) => effectsOf(parts).some(({ once }) => once),
    load: () => import('../../runtime/once/index.js'),
  },
];

/** For what has a place of its own in the page: an element, a background or a scene. */
export const FOR_PLACES: Feature<Subject>[] = [
  {
    needs: ({ props, timeline }) =>
      (props.onProgress || props.timeline) && [timeline, props.timeline],
    load: () => import('../../runtime/progress/index.js'),
  },
];

/** For what may hold a video that plays by itself: a background or a scene. */
export const FOR_VIDEOS: Feature<Subject>[] = [
  { needs: () => true, start: watchForVideo },
  {
    needs: ({ hasVideo, paused, still }) => hasVideo && [paused, still],
    load: () => import('../../runtime/video/index.js'),
  },
];

/** For what has a picture: a background or a layer. */
export const FOR_PICTURES: Feature<Subject>[] = [
  {
    needs: ({ props: { scrub, frames }, timeline, still }) =>
      (scrub || frames) && [frames, timeline, still],
    load: () => import('../../runtime/scrub/index.js'),
  },
  {
    needs: ({ root, box = root }) =>
      (isWebKit() || isFirefox()) && !!box.current!.querySelector('[src*=svg i]'),
    load: () => import('../../runtime/svg-edges/index.js'),
  },
];

/** For what can lean: an element or a scene. */
export const FOR_LEANING: Feature<Subject>[] = [
  {
    needs: ({ props: { lean, glare, tilt } }) => lean && [lean, glare, tilt],
    load: () => import('../../runtime/follow/lean.js'),
  },
];

/** For what sways with no scene: an element or a background. */
export const FOR_SWAYING: Feature<Subject>[] = [
  {
    needs: ({ props: { pointer, tilt, sway, lean } }) =>
      (pointer || tilt) && [pointer, tilt, sway, lean],
    load: () => import('../../runtime/follow/sway.js'),
  },
];

export const FOR_ELEMENTS: Feature<Subject>[] = [
  {
    needs: ({ parts }) => parts.stagger!.effects?.map(({ once }) => !once),
    load: () => import('../../runtime/stagger/index.js'),
  },
  {
    // Depth, and keyframes that follow something else, may have an element in view whose place is far away.
    needs: ({ parts, timeline }) =>
      timeline?.anchor !== undefined &&
      parts.parallax!.effects!.every(({ anchor, once }) => !anchor && !once),
    start: restWhileAway,
  },
  {
    needs: ({ parts, props, children }) =>
      effectsOf(parts)[0] && [props.className, effectsOf(parts), children],
    start: makeWay,
  },
  {
    needs: ({ parts, props }) => effectsOf(parts).some(widens) || props.pointer || props.tilt,
    load: () => import('../../runtime/sideways/index.js'),
  },
  {
    // In a layer, with depth, or on the progress of a story, a stack or a name.
    needs: ({ root, parts, timeline }) =>
      (root.current!.closest('.rps-layer') ??
        parts.parallax!.effects![0]?.anchor ??
        timeline?.length ??
        timeline?.isScripted) &&
      timeline,
    load: () => import('../../runtime/within-reach/index.js'),
  },
];

/** For a scene in either renderer. */
export const FOR_CAMERAS: Feature<SceneSubject>[] = [
  { needs: ({ rules }) => rules.pointer, load: () => import('../../runtime/pointer/index.js') },
  {
    needs: ({ rules }) => rules.tilt,
    load: () => import('../../runtime/tilt/index.js'),
  },
  {
    needs: ({ rules: { velocity, pointer, tilt }, hasVideo }) =>
      hasVideo || !isZero(velocity) || pointer === 'steer' || tilt === 'steer',
    start: ({ scene }) => countMotion(scene),
  },
];

export const FOR_SCENES: Feature<SceneSubject>[] = [
  {
    needs: ({ isPinned, props, timeline }) =>
      isPinned && [props.className, props.style?.top, timeline],
    async load() {
      // With no timelines, a story leaves the still state's layout only once script can play it.
      if (!hasTimelines()) await import('../../runtime/player/index.js');
      return import('../../runtime/pin/index.js');
    },
  },
  {
    // A component may render bare text, which only the DOM shows. A selector for `style` would slow every move.
    needs: ({ root }) =>
      [...root.current!.childNodes].some((node) =>
        node.nodeType === 3
          ? node.nodeValue!.trim()
          : (node as HTMLElement).style?.display === 'contents',
      ),
    start: ({ root }) => void (root.current!.dataset.text = ''),
  },
  {
    needs: ({ props }) => isFirefox() && props.height,
    load: () => import('../../runtime/grow/index.js'),
  },
  {
    needs: ({ parts, props }) => effectsOf(parts)[0] && [props.className],
    load: () => import('../../runtime/classes/index.js'),
  },
];

export const FOR_LAYERS: Feature<LayerSubject>[] = [
  {
    needs: (it) =>
      !it.plan &&
      (mayPart(it) ||
        (it.isMoved && AXES.some((axis) => it.rules[axis].rate || it.rules[axis].drift))) && [
        it.box.current!.querySelector('.rps-mover'),
      ],
    load: () => import('../../runtime/camera/index.js'),
  },
  {
    needs: ({ rules, timeline }) => innerDepth(rules, timeline) && timeline,
    load: () => import('../../runtime/inner-depth/index.js'),
  },
  {
    needs: ({ rules, props, isSingle }) =>
      rules.keyframes.some(({ loop }) => loop) ||
      (AXES.some((axis) => rules[axis].drift) && !(isSingle && props.repeat === 'overflow')),
    start: ({ scene }) => countMotion(scene),
  },
];

/** For the layers that a complete scene draws. */
export const FOR_DRAWINGS: Feature<LayerSubject>[] = [
  {
    needs: ({ plan, tracks }) => plan && [!tracks.art[0]],
    load: () => import('../../runtime/ring/index.js'),
  },
];

/** For a layer whose props and content are the user's. */
export const FOR_USERS_LAYERS: Feature<LayerSubject>[] = [
  { needs: ({ plan }) => !!plan, load: () => import('../../runtime/ring/features.js') },
  {
    needs: ({ plan, tracks, props, box, rules, timeline }) =>
      !props.breakpoints &&
      (plan ||
        (timeline?.anchor && !rules.y.fillsBox) ||
        [...tracks.camera, ...tracks.keyframes].some(shifts)) &&
      !!box.current!.querySelector('img'),
    load: () => import('../../runtime/images/index.js'),
  },
  {
    needs: ({ props, tracks }) =>
      (props.className || props.style?.animation) && [props.className, !tracks.keyframes[0]],
    load: () => import('../../runtime/classes/index.js'),
  },
  { needs: (it) => it.isReadable && !!partsWith(it, followsScroll)[0], start: waitForUse },
  { needs: ({ firstUse }) => !!firstUse, load: () => import('../../runtime/focus/story.js') },
  {
    needs: ({ scene, rules, plan, isReadable, still }) => {
      const axis = scene.get().rules.contentAxis;
      return (
        axis &&
        (plan ?? isReadable) &&
        !rules[axis].repeats && [axis, rules[axis].rate, !plan, still]
      );
    },
    load: () => import('../../runtime/gallery/index.js'),
  },
  {
    needs: ({ arrival, plan }) => (arrival === 'gallery' || plan) && arrival,
    load: () => import('../../runtime/paper/index.js'),
  },
  { needs: contentOf, start: watchForOverflow },
  {
    needs: (it) => it.mayBeTall && contentOf(it),
    load: () => import('../../runtime/tall-content/index.js'),
  },
  { needs: ({ props }) => props.boost, load: () => import('../../runtime/boost/index.js') },
  { needs: ({ isReadable, tracks }) => isReadable && !!tracks.depth[0], start: restWhileAway },
];
