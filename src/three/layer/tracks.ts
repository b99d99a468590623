/** Plays the same tracks as the DOM renderer does, as numbers. */
import { type Body, stackEdges } from '../../model/body.js';
import { layerTracks, type LayerTracks } from '../../model/layer-tracks.js';
import { sharePlayed, valueAt } from '../../model/progress.js';
import { PROPERTIES } from '../../model/properties.js';
import { isConstant, type Track } from '../../model/track.js';
import type { World } from '../../model/world.js';
import { inPixels } from '../../runtime/window/css-pixels.js';
import { knownEasing } from '../../runtime/window/easing.js';
import type { Backdrop } from '../scene/backdrop.js';

export interface PixelTracks extends LayerTracks {
  keyframes: Track<number>[];
}

/** A measured layer's tracks, with their CSS lengths worked out. */
export function pixelTracks(body: Body, { stage, renderer }: Backdrop): PixelTracks {
  const tracks = layerTracks(body.rules, stage.world.rules, stackEdges(body));
  const size = { x: body.x.size, y: body.y.size };
  return {
    ...tracks,
    keyframes: tracks.keyframes
      .filter(({ css }) => !css)
      .map((track) => inPixels(track, renderer.domElement, size)),
  };
}

const easers = /* @__PURE__ */ new Map<string, Animation>();

/** The browser works the easing out, on an animation of nothing. */
function ease(easing: string, share: number): number {
  if (!easers.has(easing)) {
    const timing = { duration: 1e6, fill: 'both', easing: knownEasing(easing) } as const;
    easers.set(easing, new Animation(new KeyframeEffect(null, null, timing), null));
  }
  const animation = easers.get(easing)!;
  animation.currentTime = share * 1e6;
  return animation.effect!.getComputedTiming().progress!;
}

export function currentValue(track: Track<number>, world: World): number {
  const { place, motion, movingTime, rules } = world;
  const { loop, anchor, property, rest } = track;
  if (isConstant(track) || track.once) return rest;
  const share = loop
    ? 1 - Math.abs(((movingTime / loop) % 2) - 1)
    : sharePlayed(track, rules.timeline!, place);
  const value = valueAt(track, share, ease) * (anchor ? place.direction : 1);
  // A fade goes on in the still state.
  return PROPERTIES[property].isFade && !loop ? value : rest + (value - rest) * motion.value;
}
