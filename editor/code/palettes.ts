import {
  desertDunesPalette,
  mountainDuskPalette,
  nightCityPalette,
  oceanDayPalette,
  paletteFrom,
  type PaletteOptions,
} from 'react-parallax-scene/scenery';
import type { Props } from '../model/scene.js';
import { Computed } from './tree.js';

type Time = PaletteOptions['time'];

const BRAND_DAY: Time[] = ['dawn', 'day', 'night'];
const BUILT_IN_DAY = { desertDunesPalette, oceanDayPalette, mountainDuskPalette, nightCityPalette };

/** The palette that `paletteFrom` makes, with the colours that the user set over it. */
function fromBrand(brand: string, time: Time, changes?: Props): Computed {
  const options = time === 'day' ? '' : `, ${JSON.stringify({ time })}`;
  const call = `paletteFrom(${JSON.stringify(brand)}${options})`;
  const code = changes ? `{ ...${call}, ${JSON.stringify(changes).slice(1)}` : call;
  return new Computed({ ...paletteFrom(brand, { time }), ...changes }, code, ['paletteFrom']);
}

function passingDay(brand?: string): Computed {
  const palettes = brand
    ? BRAND_DAY.map((time) => fromBrand(brand, time))
    : Object.entries(BUILT_IN_DAY).map(([name, value]) => new Computed(value, name, [name]));
  return new Computed(
    palettes.map(({ value }) => value),
    `[${palettes.map(({ code }) => code)}]`,
    palettes.flatMap(({ imports }) => imports),
  );
}

/** A scene's props, with the editor's own fields for colour turned into `palette` and `darkPalette`. */
export function withPalettes(written: Props): Props {
  const { brand: given, time = 'day', darkTime, passingDay: passes, palette, ...props } = written;
  const brand = given as string | undefined;
  const still = brand ? fromBrand(brand, time as Time, palette as Props) : palette;
  return {
    ...props,
    palette: passes ? passingDay(brand) : still,
    darkPalette: darkTime && fromBrand(brand!, darkTime as Time),
  };
}
