import {
  MOST_SKY_COLORS,
  type SceneColors,
  type ScenePalette,
} from '../../art/palettes/palettes.js';
import { listColors, mapColors } from '../../art/toolkit/artwork.js';
import { isHexColor } from '../../art/toolkit/color.js';
import { ramp } from '../../art/toolkit/color-list.js';

/** A palette, with those of the `changes` that are sound. */
export function withChanges(
  palette: ScenePalette,
  changes: Partial<ScenePalette> | undefined,
  isColor: (value: unknown) => boolean,
): SceneColors {
  const isSky = (value: unknown) =>
    Array.isArray(value) &&
    value.length > 0 &&
    value.length <= MOST_SKY_COLORS &&
    value.every(isColor);
  const { time: _time, ...own } = { ...palette, glow: palette.glow ?? palette.orb };
  // A new orb brings its own glow, unless that is given too.
  const given = { ...changes, glow: changes?.glow ?? changes?.orb };
  const colors = Object.entries(own).map(([name, color]) => {
    const value: unknown = given[name as keyof SceneColors];
    return [name, (name === 'sky' ? isSky : isColor)(value) ? value : color];
  });
  return Object.fromEntries(colors) as SceneColors;
}

/**
 * A variable that is `initial` gives way to its fallback, and an empty one gives nothing. So these
 * rules pick one of the two colours in each of a scene's variables, before any script runs.
 */
const LIGHT = '{--rps-light:initial;--rps-dark: }';
const DARK = '{--rps-light: ;--rps-dark:initial}';
export const DARK_MODE_CSS =
  `[data-dark-mode]${LIGHT}` +
  `@media(prefers-color-scheme:dark){[data-dark-mode=auto]${DARK}}` +
  `:root:is(.light,[data-theme=light]) [data-dark-mode]${LIGHT}` +
  `:root:is(.dark,[data-theme=dark]) [data-dark-mode]${DARK}`;

export interface Paints {
  /** What the art is painted with. */
  colors: SceneColors;
  /** For the scene's style. */
  variables: Record<string, string>;
}

/**
 * Hex colours go to the art as they are, to be mixed here. Any other is written once, as a variable
 * of the scene, because the art repeats a colour in each shade that the browser mixes from it. `stop` counts the palettes of a list.
 */
export function paintsOf(
  own: SceneColors,
  [light, dark]: [SceneColors, SceneColors?],
  stop: number,
): Paints {
  // Both skies are painted on one gradient, so they need as many colours.
  const darkColors = dark && listColors({ ...dark, sky: ramp(dark.sky, light.sky.length) });
  // The scene's own stand in for those that rest on a variable that is not set.
  const ownColors = listColors({ ...own, sky: ramp(own.sky, light.sky.length) });
  const variables: Paints['variables'] = {};
  const colors = mapColors({ ...light }, (color, index) => {
    if (!darkColors && isHexColor(color)) return color;
    const name = `--rps-palette${stop || ''}-${index}`;
    variables[name] = darkColors
      ? `var(--rps-light,${color}) var(--rps-dark,${darkColors[index]!})`
      : color;
    const needsOwn = /var\([^,]*\)/.test(color + (darkColors?.[index] ?? ''));
    return needsOwn ? `var(${name},${ownColors[index]!})` : `var(${name})`;
  });
  return { colors: colors as unknown as SceneColors, variables };
}
