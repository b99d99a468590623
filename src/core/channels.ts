import { propertyOf } from './properties.js';
import { startStop } from './playhead.js';
import { isConstant, shareOfActivePart, type Track } from './track.js';

/** One CSS property of an element, as tracks that share their timing play it. */
export interface Channel {
  css: string;
  /** The track whose timing it has. */
  lead: Track;
  /** The property's value at each stop, before the scroll is known, and at rest. */
  stops: string[];
  start: string;
  rest: string;
  /** It adds to an earlier channel of the same property, which takes it off the compositor. */
  adds: boolean;
  isFade?: boolean;
}

/** CSS applies these in this order, outermost first. */
const TRANSFORMS = ['translate', 'rotate', 'scale', 'transform'];

function write(track: Track, stop: number, css: string): string {
  const { unit, before = '', after = '', transform } = propertyOf(track.property);
  const value = track.values[stop] ?? track.values[0];
  const text = typeof value === 'number' ? value + unit : value;
  return css === 'transform' ? `${transform}(${text})` : before + text + after;
}

function timingOf({ offsets, easing, loop, range }: Track): string {
  return [offsets, easing, loop, range].join();
}

/**
 * Shares an element's transform properties out among its tracks, in order. Each track gets a
 * property of its own while there is one, which keeps it on the compositor. Those that the element's
 * own style sets are passed over.
 */
export function toChannels(tracks: readonly Track[], style: object = {}): Channel[] {
  const groups: { css: string; lead: Track; members: Track[] }[] = [];
  let nextFree = 0;
  for (const track of tracks) {
    const property = propertyOf(track.property);
    let { css } = property;
    if (property.transform) {
      if (TRANSFORMS.indexOf(css) < nextFree || css in style) css = 'transform';
      nextFree = TRANSFORMS.indexOf(css) + 1;
    }
    const last = groups[groups.length - 1];
    const joins =
      last?.css === css &&
      (isConstant(track) || isConstant(last.lead) || timingOf(track) === timingOf(last.lead));
    if (!joins) groups.push({ css, lead: track, members: [track] });
    else {
      last.members.push(track);
      if (isConstant(last.lead)) last.lead = track;
    }
  }
  return groups.map(({ css, lead, members }, index) => {
    const at = (stopOf: (track: Track) => number): string =>
      members.map((track) => write(track, stopOf(track), css)).join(' ');
    return {
      css,
      lead,
      stops: lead.offsets.map((_, stop) => at(() => stop)),
      start: at(startStop),
      rest: at(({ rest }) => rest),
      adds: groups[index - 1]?.css === css,
      isFade: propertyOf(lead.property).isFade,
    };
  });
}

/**
 * Sets `css` to `none` while the tracks have faded the element out, and else to `auto`. Each change is
 * a short channel of its own, so that between them the browser has nothing to restyle.
 */
export function clickChannels(tracks: readonly Track[], css: string): Channel[] {
  const fade = tracks.find(({ property, loop }) => property === 'opacity' && !loop);
  if (!fade?.values.includes(0)) return [];
  const states = fade.values.map((value) => (value ? 'auto' : 'none'));
  const start = states[0]!;
  const switchTo = (state: string, offsets: number[]): Channel => {
    const lead = { ...fade, offsets };
    return { css, lead, stops: [state], start, rest: 'auto', adds: false, isFade: true };
  };
  const switches = states.flatMap((state, stop) => {
    if (!stop || state === states[stop - 1]) return [];
    const offset = fade.offsets[state === 'auto' ? stop - 1 : stop]!;
    return switchTo(state, [offset, offset]);
  });
  return switches.length ? switches : [switchTo(start, [0])];
}

/** Channels that share their timing, each list for one animation, as each animation costs every frame. */
export function toAnimations(channels: readonly Channel[]): [Channel, ...Channel[]][] {
  const animations = new Map<unknown, [Channel, ...Channel[]]>();
  for (const channel of channels) {
    // One that the compositor cannot play would take the others off it too.
    const isAlone = channel.adds || ![...TRANSFORMS, 'opacity'].includes(channel.css);
    const key = isAlone ? channel : timingOf(channel.lead);
    animations.set(key, [...(animations.get(key) ?? []), channel] as [Channel]);
  }
  return [...animations.values()];
}

/** A channel's keyframes as `[offset, value, easing]`, from 0 to 1 over its active part. The ends hold. */
export function keyframesOf({ lead, stops }: Channel): [number, string, string][] {
  // A switch: until its moment, the one before it shows through.
  if (stops.length === 1) return [[1, stops[0]!, 'linear']];
  const offsets = [0, ...lead.offsets.map((each) => shareOfActivePart(lead, each)), 1];
  const values = [stops[0]!, ...stops, stops[stops.length - 1]!];
  let offset = 0;
  return values.map((value, index) => [
    // CSS merges keyframes at one offset, which would lose a jump.
    (offset = Math.min(Math.max(offsets[index]!, index > 1 ? offset + 1e-5 : 0), 1)),
    value,
    lead.easing,
  ]);
}
