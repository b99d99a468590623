import { paletteFrom } from 'react-parallax-scene/scenery';

export const backdrop = paletteFrom('#7c2fb8', { time: 'night' });

/** The hero's nearest trees, which the page below them continues. */
export const ink = '#170c29';

export const dusk = {
  sky: ['#1d1644', '#3d2468', '#7a3273', '#d2566d', '#ff9a66', '#ffd08c', '#ffd08c', '#ffd08c'],
  sun: { orbColor: '#fff1c9', glow: '#ffa070', orbX: 0.845, orbY: 0.585, orbSize: 0.13 },
  cloud: '#ffab8a',
  range: { color: '#dc6a72', light: '#f08a76', haze: '#ffc688' },
  peaks: { color: '#5c2563', light: '#c9566f', haze: '#f4806e' },
  ridge: { color: '#7e356c', haze: '#d0606d' },
  woods: { color: '#431a4f', haze: '#341544' },
  pines: { color: ink, haze: ink },
};

/** Dusk comes twice, so the sunset holds for a quarter of the story. */
export const day = (['dawn', 'day', 'dusk', 'dusk', 'night'] as const).map((time) =>
  paletteFrom('#5b4bd6', { time }),
);

export const night = {
  sky: [ink, '#15123a', '#1b1f55', '#2b3578', '#4a5aa0', '#7784bf'],
  moon: { orbColor: '#f8f2df', glow: '#8f9be0', orbX: 0.84, orbY: 0.64, orbSize: 0.075 },
  cloud: '#8f9be0',
  peaks: { color: '#252a63', light: '#5662a8', haze: '#4a5498' },
  ridge: { color: '#191b48', haze: '#2b3070' },
  pines: { color: '#08081c', haze: '#08081c' },
};
