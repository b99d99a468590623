/** The warnings about palettes. Like `checks.ts`, not in production builds. */
import { checkArtOption } from './art-checks.js';
import { color, colorList, oneOf, show, type Check, isRecord } from './prop-checks.js';
import { warn } from './warn.js';
import { isWithin } from '../model/values.js';

/** Those that `paletteFrom` has warned of. A scene need not warn again of each colour made from one. */
const unknownBrandColors = new Set<unknown>();

export function checkBrandColor(
  value: unknown,
  isSound: boolean,
  time: unknown,
  times: readonly string[],
): void {
  const [isColor, colorFix] = color();
  if (!isSound || !isColor(value)) {
    if (isSound) unknownBrandColors.add(value);
    warn(`paletteFrom() color cannot be ${show(value)}. Use ${colorFix}.`);
  }
  const [isTime, timeFix] = oneOf(...times);
  if (time != null && !isTime(time))
    warn(`paletteFrom() time cannot be ${show(time)}. Use ${timeFix}.`);
}

function isFromUnknownBrand(value: unknown): boolean {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return (
    typeof first === 'string' &&
    unknownBrandColors.has(/from oklch\(from (.*?) l max/.exec(first)?.[1])
  );
}

/** `palettes` are the scene's props that change its `own` palette, by name. */
export function checkPalette(
  component: string,
  own: object,
  palettes: { palette?: unknown; darkPalette?: unknown },
  mostSkyColors: number,
  mostPalettes: number,
): void {
  function checkFor(name: string): Check {
    if (!(name in own)) return [() => false, `only the names ${Object.keys(own).join(', ')}`];
    if (name === 'time') return oneOf('dawn', 'day', 'dusk', 'night');
    return name === 'sky' ? colorList(mostSkyColors) : color();
  }
  const { palette, darkPalette } = palettes;
  const isList = Array.isArray(palette);
  if (isList && !isWithin(palette.length, 1, mostPalettes)) {
    warn(
      `<${component}> palette has ${palette.length} entries. Use 2 to ${mostPalettes} for a passing day.`,
    );
  }
  const named = isList
    ? palette.slice(0, mostPalettes).map((each, index) => [`palette[${index}]`, each])
    : [['palette', palette]];
  for (const [prop, changes] of [...named, ['darkPalette', darkPalette]] as [string, unknown][]) {
    checkArtOption(component, prop, changes, [isRecord, 'an object such as {near: "#123"}']);
    for (const [name, value] of isRecord(changes) ? Object.entries(changes) : []) {
      if (!isFromUnknownBrand(value))
        checkArtOption(component, `${prop}.${name}`, value, checkFor(name));
    }
  }
}
