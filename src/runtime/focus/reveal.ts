import { PROPERTIES } from '../../model/properties.js';
import { offsetToReveal } from '../../model/reveal.js';
import { CHAPTER } from '../../model/selectors.js';
import { staggered } from '../../model/progress.js';
import type { Timeline } from '../../model/timeline.js';
import { followsScroll } from '../../model/track.js';
import { findHost, type Host } from '../scroll/host.js';
import { placedElement } from '../scroll/ancestors.js';
import { readPlace } from '../scroll/place.js';
import type { LayerSubject, Subject } from '../subject.js';
import { afterFrames } from '../window/frames.js';
import { inPixels } from '../window/css-pixels.js';
import { windowOf } from '../window/listen.js';
import { isStillNow } from '../window/media-query.js';
import type { Watched } from '../window/store.js';
import { keepInView } from './keep-in-view.js';
import type { Request } from './requests.js';
import { withinReach } from '../../model/reach.js';
import { readKeyframes } from '../../model/keyframes.js';
import { sourceOf } from '../scroll/laid-out.js';
import { progressNamed } from '../scroll/registry.js';

/** An easing bends the way to a point, so the step is taken again from where it lands. */
const MOST_STEPS = 4;

/** A new request ends the one before it. */
let latest: Request | undefined;

/** Pixels to scroll by, so that a subject's tracks show what was asked for. */
function distanceTo(
  request: Request,
  subject: Subject,
  scene: HTMLElement,
  timeline: Timeline,
  host: Host,
): number {
  const { root, still, tracks, props, children = [] } = subject as Subject & Partial<LayerSubject>;
  const box = (subject.box ?? root).current!;
  const clip = box.closest('.rps-clip') ?? box;
  const place = readPlace(scene, timeline, host);
  if (!place) return 0;
  if (tracks) clip.firstElementChild!.removeAttribute('data-away');
  const all = tracks
    ? [...tracks.depth, ...tracks.camera, ...tracks.keyframes, ...tracks.art]
    : readKeyframes(props as object);
  const order = [
    children.findIndex((child) => child.contains(request.element)),
    children.length,
  ] as const;
  const playing = all
    .filter((track) => followsScroll(track) && !track.css)
    // Of what follows a name, only the fade can be worked out: it is not laid out in the scene.
    .filter(({ property }) => !subject.timeline!.follow || PROPERTIES[property].isFade)
    .map((track) =>
      staggered({ ...track, stagger: subject.parts.stagger?.effects?.[0]?.stagger }, order),
    )
    .filter(
      ({ property }) =>
        !isStillNow(still) || (!clip.matches(CHAPTER) && PROPERTIES[property].isFade),
    )
    .map((track) =>
      inPixels(withinReach(track, timeline, place, true), box, {
        x: box.offsetWidth,
        y: box.offsetHeight,
      }),
    );
  const [own, whole] = [request.target.getBoundingClientRect(), scene.getBoundingClientRect()];
  const target = {
    start: subject.timeline!.follow ? { x: 0, y: 0 } : { x: own.x - whole.x, y: own.y - whole.y },
    size: { x: own.width, y: own.height },
    scene: { x: whole.width, y: whole.height },
  };
  return (
    (offsetToReveal(target, request.enough, playing, timeline, place) - place.offset) *
    place.direction
  );
}

/**
 * A browser scrolls to where a thing is drawn now, and the scroll then moves or fades its layer. This
 * goes on to where the layer's tracks show the thing.
 */
async function follow(request: Request, store: Watched<Subject>): Promise<void> {
  latest = request;
  const view = windowOf(request.element);
  const isWanted = (): boolean =>
    latest === request && request.element.isConnected && !!store.get().timeline;
  let steps = 0;
  for (; steps < MOST_STEPS; steps++) {
    // Until the scroll that is under way has been drawn.
    await afterFrames(view, 2);
    if (!isWanted()) return;
    const subject = store.get();
    const { smooth = 0, follow: name } = subject.timeline!;
    const own = { root: subject.root.current!, timeline: subject.timeline };
    const { root, timeline } = name ? (progressNamed(own.root, name).get() ?? {}) : own;
    const scene = root && timeline?.mode !== 'stack' && timeline && sourceOf(root, timeline);
    if (!scene) break;
    const { axis } = timeline;
    // What lags is measured once it has caught up.
    if (smooth) await new Promise((resume) => view.setTimeout(resume, smooth * 1200));
    if (!isWanted()) return;
    const host = findHost(placedElement(scene), axis);
    const distance = distanceTo(request, subject, scene, timeline, host);
    if (Math.abs(distance) < 1) break;
    (host.scroller ?? view).scrollBy({
      [axis === 'x' ? 'left' : 'top']: distance,
      behavior: 'instant',
    });
  }
  // A reader who selects text that they can see is left where they are.
  if (steps || request.target === request.element) keepInView(request.element, isWanted);
}

let revealing: Promise<void> | undefined;

export const reveal = (request: Request, store: Watched<Subject>): Promise<void> =>
  (revealing = follow(request, store));

/** Waits until all who answer to a request at once have done so, and gives up if another comes first. */
export async function revealLast(request: Request, store: Watched<Subject>): Promise<void> {
  latest = request;
  await Promise.resolve().then(() => revealing);
  if (latest === request) await reveal(request, store);
}
