/** A list of palettes as a day that passes. The art is painted with variables, and the scroll plays those. */
import {
  mountainDuskPalette,
  TIMES,
  type SceneColors,
  type TimeOfDay,
} from '../../art/palettes/palettes.js';
import { drawSunlitSky } from '../../art/sky/sky.js';
import { drawStars } from '../../art/sky/stars.js';
import { listColors, mapColors } from '../../art/toolkit/artwork.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { mix } from '../../art/toolkit/color.js';
import type { ArtLayerProps } from '../../components/layer/DrawnLayer.js';
import { readTrack, type KeyframeProps } from '../../model/keyframes.js';
import type { Track } from '../../model/track.js';

/** One palette of a list. */
export interface Hour {
  colors: SceneColors;
  time?: TimeOfDay;
}

/** What a recipe needs to know of the day. */
export interface Day {
  /** A colour that comes out with the dark, from another or from nothing. */
  atNight: (color: string, byDay?: string) => string;
  /** The keyframes of something that rises and sets with the sun, by this many percent of its own height. */
  withSun: (climb: number) => KeyframeProps;
}

/** The sun's `x`, the `y` at which it sets, and its size, as shares of the scene. */
export type SunPlace = readonly [x: number, horizon: number, size: number];

/** How far the sun has gone across and how high it stands, and how dark it is, each in percent. */
const LIGHT: Record<TimeOfDay, [across: number, height: number, dark: number]> = {
  dawn: [-7, 12, 0],
  day: [-2, 100, 0],
  dusk: [2, 2, 40],
  night: [5, -75, 100],
};

/** Where the sun's centre is at noon, as a share of the scene's height. */
const NOON = 0.13;

/** Each change of colour paints all the art again. These many steps between two stops are too fine to see. */
const COLOR_STEPS = 'steps(20,jump-none)';

interface TimedHour extends Required<Hour> {
  /** Its place in the progress. */
  at: number;
}

const darkOf = ({ time }: TimedHour): number => LIGHT[time][2];

/** Each colour of one hour, with the same colour of another. */
function combined(
  one: SceneColors,
  other: SceneColors,
  combine: (own: string, others: string) => string,
): SceneColors {
  const others = listColors({ ...one, ...other, sky: ramp(other.sky, one.sky.length) });
  return mapColors(one, (color, index) => combine(color, others[index]!)) as SceneColors;
}

/** Puts what `between` gives between each hour and the next. It is told which of the two is darker. */
function withBetween(
  hours: TimedHour[],
  between: (light: TimedHour, dark: TimedHour) => Required<Hour> | false,
): TimedHour[] {
  return hours.flatMap((hour, index) => {
    const next = hours[index + 1];
    const added = next && (darkOf(hour) < darkOf(next) ? between(hour, next) : between(next, hour));
    return added ? [hour, { ...added, at: (hour.at + next.at) / 2 }] : hour;
  });
}

/** Mixed as they are, day and night would meet in grey. So a sunset comes between them. */
function sunset(light: TimedHour, { colors, time }: TimedHour): Required<Hour> | false {
  const warm = combined(colors, mountainDuskPalette, (own, dusk) => mix(own, dusk, 0.85));
  return light.time === 'day' && time === 'night' && { colors: warm, time: 'dusk' };
}

/** The golden hour before dusk, and the blue hour after it. */
function twilight(light: TimedHour, dark: TimedHour): Required<Hour> | false {
  const isBlue = dark.time === 'night';
  const [dusk, other] = isBlue ? [light, dark] : [dark, light];
  const change = isBlue
    ? 'calc(l*.8) calc(c*1.2) calc(h - 42)'
    : 'sqrt(l) calc(c*1.35) calc(h + 6)';
  const colors = combined(dusk.colors, other.colors, (own, others) =>
    mix(`oklch(from ${own} ${change})`, others, 0.2),
  );
  return (
    dusk.time === 'dusk' &&
    other.time !== 'dusk' && { colors: { ...colors, orb: dusk.colors.orb }, time: other.time }
  );
}

export interface PassingDay extends Day {
  colors: SceneColors;
  /** For the scene's own element. */
  tracks: Track[];
  /** The stars, the moon and the sun. */
  skyLayers: (seed: number, sun: SunPlace) => ArtLayerProps[];
}

/** All the `hours` have as many colours in their skies. `headroom` is the recipe's, and tells where the text is. */
export function passDay(given: Hour[], headroom: number): PassingDay {
  const last = given.length - 1;
  const timed = given.map(({ colors, time }, index) => ({
    colors,
    time: TIMES.includes(time!) ? time! : TIMES[Math.floor((index * 3) / last)]!,
    at: index / last,
  }));
  const hours = withBetween(timed, sunset);
  // The sun and the text keep to the hours, and the colours have more.
  const shades = withBetween(hours, twilight);
  const at = hours.map((hour) => hour.at);
  const light = hours.map(({ time }) => LIGHT[time]);
  const tracks: Track[] = [];
  /** With nothing to play it, the day rests at its first hour. */
  function play(
    values: string[],
    offsets = shades.map((shade) => shade.at),
    easing = COLOR_STEPS,
  ): string {
    const name = `--day-${tracks.length}`;
    tracks.push(
      ...readTrack('color', { values, at: offsets, easing }, {}, name).map((track) => ({
        ...track,
        rest: values[0]!,
      })),
    );
    return `var(${name})`;
  }

  const colors = mapColors(hours[0]!.colors, (_, index) =>
    play(shades.map((shade) => listColors(shade.colors)[index]!)),
  ) as SceneColors;
  const blend = (from: string, to: string, share: string): string =>
    `color-mix(in srgb,${from},${to} ${share})`;
  const dark = play(shades.map((shade) => `${darkOf(shade)}%`));
  const atNight = (color: string, byDay = '#0000'): string => blend(byDay, color, dark);

  // Between two palettes the text would pass through grey. So there it is black or white, whichever the sky behind it calls for.
  const between = play(
    at.flatMap(() => ['0%', '100%', '100%']).slice(0, -2),
    at.flatMap((from, index) =>
      [0, 0.1, 0.9].map((share) => from + share * (at[index + 1]! - from)),
    ),
    'steps(2)',
  );
  const text = blend(
    colors.text,
    `lch(from ${ramp(colors.sky, 4)[Math.round(headroom * 5)]} clamp(0,(49.5 - l)*999,100) 0 0)`,
    between,
  );

  /** From where it is at the first hour, which is also where it rests. */
  const travel = (by: (each: (typeof light)[0]) => number) => ({
    values: light.map((each) => `${by(each) - by(light[0]!)}%`),
    at,
    easing: 'ease-in-out' as const,
  });
  const withSun = (climb: number): KeyframeProps => ({
    x: travel(([across]) => across),
    y: travel(([, height]) => (-height * climb) / 100),
  });
  const sunlit = play(shades.map(({ time }) => (time === 'night' ? '0%' : '100%')));

  function skyLayers(seed: number, [x, horizon, size]: SunPlace): ArtLayerProps[] {
    const [across, height, darkness] = light[0]!;
    const orb = { floating: true, depth: 1, 'data-orb': '' };
    const clear = ['#0000'];
    const moon = atNight('#f8f2df');
    const sun = {
      colors: clear,
      orbColor: blend('#0000', colors.orb, sunlit),
      glow: blend('#0000', mix(colors.haze, colors.light, 0.3), sunlit),
      orbX: x + across / 100,
      orbY: horizon - ((horizon - NOON) * height) / 100,
      orbSize: size,
    };
    return [
      {
        art: drawStars({ seed, color: atNight(moon), density: 0.45 }),
        floating: true,
        height: '58%',
        depth: 1,
      },
      {
        ...orb,
        art: drawSunlitSky(
          {
            colors: clear,
            orbColor: atNight('#f8f2df14'),
            glow: atNight(colors.cloud),
            orbX: x,
            orbY: 0.13 - darkness / 2500,
            orbSize: 0.085,
          },
          () => '<path fill="currentColor" d="M-19-46A50 50 0 1 0 46 19 47 47 0 0 1-19-46"/>',
        ),
        style: { color: moon },
        y: travel((each) => -each[2] / 25),
      },
      ...(size ? [{ ...orb, ...withSun((horizon - NOON) * 100), art: drawSunlitSky(sun) }] : []),
    ];
  }
  return { colors: { ...colors, text }, tracks, atNight, withSun, skyLayers };
}

/** The glow of the sun and the moon reaches past their layers' boxes. */
export const DAY_CSS = '[data-orb] svg{overflow:visible}';
