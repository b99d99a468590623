import { derivePalette } from '../art/palettes/derive.js';
import { TIMES, type TimeOfDay, type ScenePalette } from '../art/palettes/palettes.js';
import { isCssValue } from '../model/css-text.js';
import { checkBrandColor } from '../dev/palette-checks.js';

export interface PaletteOptions {
  /** Dawn and day are light, with dark text; dusk and night are dark, with light text. Default `"day"`. */
  time?: TimeOfDay;
}

const DEFAULT_COLOR = '#6d28d9';
/** Each colour of the palette holds the brand's, and has to stay a short CSS value. */
const LONGEST_COLOR = 400;

/**
 * A palette for any complete scene, from one CSS colour. `var()` works too, and stays live.
 *
 * A variable that is not set gives violet. Dark yellows lean to amber and dark limes to green, so that
 * neither turns olive, and grey, black and white give slate. The values are CSS relative colours, so use
 * them in styles but do not parse them. An older browser shows the scene's own colours.
 */
export function paletteFrom(color: string, options?: PaletteOptions): ScenePalette {
  const time = options?.time;
  const isSound = isCssValue(color) && color.length <= LONGEST_COLOR;
  if (process.env.NODE_ENV !== 'production') checkBrandColor(color, isSound, time, TIMES);
  return derivePalette(
    // A variable that is not set would make every colour black.
    isSound ? color.replace(/^(var\([^,()]*)\)$/, `$1,${DEFAULT_COLOR})`) : DEFAULT_COLOR,
    time && TIMES.includes(time) ? time : 'day',
  );
}
