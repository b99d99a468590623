import { PROPERTIES } from '../../model/properties.js';
import { offsetToReveal } from '../../model/reveal.js';
import { CHAPTER } from '../../model/selectors.js';
import { followsScroll } from '../../model/track.js';
import { findHost, type Host } from '../scroll/host.js';
import { placedElement } from '../scroll/ancestors.js';
import { readPlace } from '../scroll/place.js';
import type { LayerSubject } from '../subject.js';
import { inPixels } from '../window/css-pixels.js';
import { windowOf } from '../window/listen.js';
import { isStillNow } from '../window/media-query.js';
import type { Watched } from '../window/store.js';
import { keepInView } from './keep-in-view.js';
import type { Request } from './layer.js';
import { withinReach } from '../../model/reach.js';

/** An easing bends the way to a point, so the step is taken again from where it lands. */
const MOST_STEPS = 4;

/** A new request ends the one before it. */
let latest: Request | undefined;

/** Pixels to scroll by, so that the layer's tracks show what was asked for. */
function distanceTo(request: Request, layer: LayerSubject, host: Host): number {
  const { root, timeline, tracks, still } = layer;
  const box = layer.box.current!;
  const clip = box.closest('.rps-clip')!;
  const place = readPlace(root.current!, timeline!, host);
  if (!place) return 0;
  clip.firstElementChild!.removeAttribute('data-away');
  const playing = [...tracks.depth, ...tracks.camera, ...tracks.keyframes, ...tracks.art]
    .filter((track) => followsScroll(track) && !track.css)
    .filter(
      ({ property }) =>
        !isStillNow(still) || (!clip.matches(CHAPTER) && PROPERTIES[property].isFade),
    )
    .map((track) =>
      inPixels(withinReach(track, timeline!, place, true), box, {
        x: box.offsetWidth,
        y: box.offsetHeight,
      }),
    );
  const [own, whole] = [
    request.target.getBoundingClientRect(),
    root.current!.getBoundingClientRect(),
  ];
  const target = {
    start: { x: own.x - whole.x, y: own.y - whole.y },
    size: { x: own.width, y: own.height },
    scene: { x: whole.width, y: whole.height },
  };
  return (
    (offsetToReveal(target, request.enough, playing, timeline!, place) - place.offset) *
    place.direction
  );
}

/**
 * A browser scrolls to where a thing is drawn now, and the scroll then moves or fades its layer. This
 * goes on to where the layer's tracks show the thing.
 */
export async function reveal(request: Request, store: Watched<LayerSubject>): Promise<void> {
  latest = request;
  const view = windowOf(request.element);
  const isWanted = (): boolean =>
    latest === request && request.element.isConnected && !!store.get().timeline;
  let steps = 0;
  for (; steps < MOST_STEPS; steps++) {
    // Until the scroll that is under way has been drawn.
    for (let frame = 0; frame < 2; frame++) await new Promise(view.requestAnimationFrame);
    if (!isWanted()) return;
    const layer = store.get();
    const { axis } = layer.timeline!;
    const host = findHost(placedElement(layer.root.current!), axis);
    const distance = distanceTo(request, layer, host);
    if (Math.abs(distance) < 1) break;
    (host.scroller ?? view).scrollBy({
      [axis === 'x' ? 'left' : 'top']: distance,
      behavior: 'instant',
    });
  }
  // A reader who selects text that they can see is left where they are.
  if (steps || request.target === request.element) keepInView(request.element, isWanted);
}
