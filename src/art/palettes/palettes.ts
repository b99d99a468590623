export const MOST_SKY_COLORS = 12;
export const MOST_PALETTES = 12;

export const TIMES = ['dawn', 'day', 'dusk', 'night'] as const;

export type TimeOfDay = (typeof TIMES)[number];

/** The colours of a complete scene. Each is any CSS colour, and any palette fits any scene. */
export interface ScenePalette {
  /** From the top of the scene down to the horizon; up to 12. */
  sky: readonly string[];
  /** The sun or moon. */
  orb: string;
  /** The light around a high sun, in `OceanDay` and `MistyForest`. Default: `orb`. */
  glow?: string;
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
  /** In a list of palettes, where the sun stands and how far the stars are out. By default a list runs from dawn to night. */
  time?: TimeOfDay;
}

export type SceneColors = Omit<ScenePalette, 'time'>;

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
  time: 'dusk',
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
  time: 'dawn',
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
  time: 'day',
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
  time: 'night',
};

export const brandGlowPalette: ScenePalette = {
  sky: ['#0b0724', '#150b3d', '#22105a', '#341478'],
  orb: '#fff0f6',
  cloud: '#2456e6',
  light: '#ff8a6b',
  haze: '#f0479c',
  far: '#3d3be0',
  middle: '#7c2ff0',
  near: '#120833',
  text: '#fbf8ff',
  time: 'night',
};

export const paperCutPalette: ScenePalette = {
  sky: ['#ffd9bd', '#ffe7d1', '#fff1e0', '#fff6ea'],
  orb: '#fffaf0',
  cloud: '#fff8ef',
  light: '#ffa877',
  haze: '#ffd9a3',
  far: '#f2676b',
  middle: '#a33a78',
  near: '#35205e',
  text: '#35184a',
  time: 'dawn',
};

export const deepSpacePalette: ScenePalette = {
  sky: ['#04040f', '#080922', '#0e0d33', '#150f40'],
  orb: '#fff4e6',
  cloud: '#1f6fc4',
  light: '#ffb98a',
  haze: '#e8589f',
  far: '#5a35c2',
  middle: '#3a2a7c',
  near: '#08071c',
  text: '#f5f3ff',
  time: 'night',
};

export const desertDunesPalette: ScenePalette = {
  sky: ['#7fbcc4', '#b5d3c8', '#ecdfbd', '#fdd9a2'],
  orb: '#fffaea',
  cloud: '#fff3dc',
  light: '#fbab5e',
  haze: '#ffd7a0',
  far: '#d9805c',
  middle: '#a5473c',
  near: '#43182a',
  text: '#33142a',
  time: 'dawn',
};

export const winterNightPalette: ScenePalette = {
  sky: ['#050b22', '#0a1a3c', '#10305a', '#1b4d75'],
  orb: '#f1f7ff',
  cloud: '#7a63e8',
  light: '#4df0b8',
  haze: '#4a86a6',
  far: '#35619a',
  middle: '#1d3a6b',
  near: '#08142e',
  text: '#f3f8ff',
  time: 'night',
};
