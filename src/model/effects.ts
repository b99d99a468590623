import { PROPERTIES } from './properties.js';
import { isConstant, type Track, type TrackValue } from './track.js';
import { clamp } from './values.js';

/** A track of one CSS property of an element, whose values are that property's text. */
export interface Effect extends Track<string> {
  css: string;
  /** The track that gives it its timing. */
  track: Track;
  /** For a staggered child: what is added to its delay, and its range, as CSS that depends on which child it is. */
  later?: string;
  laterRange?: string[];
  /** Its `animation-fill-mode` over the scroll. By default `both`. */
  fill?: string;
  /** At rest it changes something. */
  leavesTrace?: boolean;
  /** It adds to an earlier effect on the same property, which takes it off the compositor. */
  adds?: boolean;
}

/** CSS applies these in this order, outermost first. */
const TRANSFORMS = ['translate', 'rotate', 'scale', 'transform'];

/** CSS merges keyframes at one offset, which would lose a jump. So each is this much later. */
const NUDGE = 1e-6;

function timingOf({ offsets, easing, range, loop, once }: Track): string {
  return [offsets, easing, range, loop, once].join();
}

/**
 * Shares an element's CSS properties out among its tracks, in order. Each track gets a property of its
 * own while there is one, which keeps it on the compositor. Those that `style` sets are passed over.
 */
export function toEffects(tracks: readonly Track[], style?: object): Effect[] {
  const effects: Effect[] = [];
  let nextFree = 0;
  for (const track of tracks) {
    let { css, format = '#', neutral, unit, transform } = PROPERTIES[track.property];
    css ||= track.css!;
    if (transform) {
      if (TRANSFORMS.indexOf(css) < nextFree || css in Object(style)) css = 'transform';
      if (css === 'transform') format = `${transform}(#)`;
      nextFree = TRANSFORMS.indexOf(css) + 1;
    }
    const write = (value: TrackValue = track.rest): string =>
      format.split('#').join(typeof value === 'number' ? value + unit : value);
    const own = {
      ...track,
      track,
      css,
      values: track.values.map(write),
      rest: write(),
      leavesTrace: track.rest !== neutral,
    };

    const last = effects[effects.length - 1];
    const adds = last?.css === css && !track.css;
    if (adds && (isConstant(last) || isConstant(own) || timingOf(last) === timingOf(own))) {
      // They share one list of transforms.
      const timing = isConstant(own) ? last : own;
      Object.assign(last, timing, {
        values: timing.values.map(
          (_, stop) => `${last.values[stop] ?? last.rest} ${write(track.values[stop])}`,
        ),
        rest: `${last.rest} ${own.rest}`,
        leavesTrace: last.leavesTrace || own.leavesTrace,
      });
    } else effects.push({ ...own, adds });
  }
  return effects;
}

/** Sets `css` to `none` while the tracks have faded the element out, and else to `auto`. */
export function clickEffects(tracks: readonly Track[], css: string): Effect[] {
  return (tracks as Track<number>[])
    .filter(
      ({ property, css: name = property, values, loop, once }) =>
        name === 'opacity' && !loop && !once && Math.min(...values) <= 0,
    )
    .map((fade) => ({
      ...fade,
      track: fade,
      css,
      // Each value holds until the next stop. The first is for before the fade has begun.
      easing: 'step-end',
      offsets: [0, ...fade.offsets],
      values: [0, ...fade.values].map((value, next) =>
        value > 0 || fade.values[next]! > 0 ? 'auto' : 'none',
      ),
      rest: 'none',
      leavesTrace: fade.rest <= 0,
    }));
}

/** The share of the progress that a switch takes. */
const INSTANT = 1e-3;

/** A click effect as a short one for each change, as a browser restyles an element in every frame in which a variable is animated on it. */
export function asSwitches(clicks: Effect): Effect[] {
  const {
    values,
    offsets,
    range: [from, to],
  } = clicks;
  return values.flatMap((value, stop) => {
    if (value === values[stop - 1]) return [];
    // Inside the range, as the scroll may begin or end with it.
    const at = clamp(from + (to - from) * offsets[stop]!, from + INSTANT, to - INSTANT);
    return {
      ...clicks,
      values: [value],
      range: [at, at + INSTANT],
      fill: stop ? 'forwards' : 'both',
    };
  });
}

/** An effect's values at offsets that rise from 0 to 1. The ends hold. */
export function keyframesOf({ values, offsets }: Effect): [offset: number, value: string][] {
  const end = 1 + (values.length - 1) * NUDGE;
  return [
    [0, values[0]!],
    ...values.map((value, stop): [number, string] => [
      (offsets[stop]! + stop * NUDGE) / end,
      value,
    ]),
    [1, values[values.length - 1]!],
  ];
}
