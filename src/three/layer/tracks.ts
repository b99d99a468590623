/** Plays the same tracks as the DOM renderer does, as numbers. */
import type { Body } from '../../core/body.js';
import { layerTracks, type LayerTracks } from '../../core/layer-tracks.js';
import { drawnProgress } from '../../core/playhead.js';
import { propertyOf } from '../../core/properties.js';
import { isConstant, valueAt, type Track } from '../../core/track.js';
import type { Axis } from '../../core/vector.js';
import type { World } from '../../core/world.js';
import type { Backdrop } from '../scene/backdrop.js';
import { toPixels } from '../scene/css.js';

export interface PixelTracks extends LayerTracks {
  keyframes: Track<number>[];
}

/** A measured layer's tracks, with their CSS lengths worked out. */
export function pixelTracks(body: Body, { stage, renderer }: Backdrop): PixelTracks {
  const tracks = layerTracks(body.rules, stage.world.rules);
  const keyframes = tracks.keyframes.map((track) => ({
    ...track,
    values: track.values.map((value) =>
      typeof value === 'number'
        ? value
        : toPixels(renderer.domElement, value, body[track.property as Axis].size),
    ),
  }));
  return { ...tracks, keyframes };
}

const easers = /* @__PURE__ */ new Map<string, Animation>();

/** The browser works the easing out, on an animation of nothing. */
function ease(easing: string, share: number): number {
  if (!easers.has(easing)) {
    const effect = new KeyframeEffect(null, null, { duration: 1e6, fill: 'both', easing });
    easers.set(easing, new Animation(effect, null));
  }
  const animation = easers.get(easing)!;
  animation.currentTime = share * 1e6;
  return animation.effect!.getComputedTiming().progress!;
}

export function currentValue(track: Track<number>, world: World): number {
  const { playhead, reducedMotion, movingTime, rules } = world;
  const { loop, range, property, values, rest } = track;
  const { isFade } = propertyOf(property);
  if (isConstant(track) || (reducedMotion && (loop || !isFade))) return values[rest]!;
  const progress = loop
    ? 1 - Math.abs(((movingTime / loop) % 2) - 1)
    : drawnProgress(track, rules.timeline!, playhead, isFade);
  return valueAt(track, progress, ease) * (range ? playhead.direction : 1);
}
