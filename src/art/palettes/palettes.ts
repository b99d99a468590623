export const MOST_SKY_COLORS = 12;

/** The colours of a complete scene. Each is any CSS colour, and any palette fits any scene. */
export interface ScenePalette {
  /** From the top of the scene down to the horizon; up to 12. */
  sky: readonly string[];
  /** The sun or moon. */
  orb: string;
  cloud: string;
  /** Whatever catches or gives light: lit faces, wave crests, windows. */
  light: string;
  /** What distance fades into. It is also the sky's colour at the horizon. */
  haze: string;
  /** The land or water, from the furthest layer to the nearest. */
  far: string;
  middle: string;
  near: string;
  /** The colour that the scene's children inherit. */
  text: string;
}

export const mountainDuskPalette: ScenePalette = {
  sky: ['#221a4b', '#382363', '#612a6c', '#c6516b', '#ffa56a'],
  orb: '#fff1c9',
  cloud: '#ffab8a',
  light: '#f8806c',
  haze: '#ffd08c',
  far: '#7e356c',
  middle: '#4c1e54',
  near: '#190d2b',
  text: '#fff6ec',
};

export const mistyForestPalette: ScenePalette = {
  sky: ['#9cc4c2', '#c2dcd2', '#e6ecd8'],
  orb: '#fffdf0',
  cloud: '#fbfcf2',
  light: '#c9ddd0',
  haze: '#eef1dc',
  far: '#7faaa6',
  middle: '#356f6e',
  near: '#0a2429',
  text: '#0c2b30',
};

export const oceanDayPalette: ScenePalette = {
  sky: ['#3f9be4', '#6dbbee', '#a3d9f4'],
  orb: '#fffdee',
  cloud: '#ffffff',
  light: '#6fdcd8',
  haze: '#eaf7f2',
  far: '#4f94b8',
  middle: '#1685b8',
  near: '#083f73',
  text: '#06294d',
};

export const nightCityPalette: ScenePalette = {
  sky: ['#070a24', '#10173f', '#1f215c', '#3d2f78', '#7c428c'],
  orb: '#f8f2df',
  cloud: '#9d8fd8',
  light: '#ffd48a',
  haze: '#d9709a',
  far: '#4a3786',
  middle: '#17173f',
  near: '#080920',
  text: '#f6f3ff',
};
