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

export const sea = {
  sky: [ink, '#5a2468', '#a83a6c', '#f5806a', '#ffd08c', '#ffd08c', '#ffd08c'],
  nightSky: ['#0e0a2c', '#171447', '#2c2670', '#5b3f8f', '#9a62b0', '#9a62b0', '#9a62b0'],
  nightTint: 'linear-gradient(#0000 48%, #13135ac4 66%, #0b0830c4)',
  cloud: '#ffc0a0',
  coast: { color: '#a8487a', light: '#d9667a', haze: '#e0787c' },
  calm: { color: '#8a3a74', light: '#f5917c', foam: '#fff0dc' },
  swell: { color: '#6a2c6a', light: '#c96a7e', foam: '#ffd9b8' },
  rollers: { color: ink, light: '#75326c', foam: '#f7b9a4' },
};

export const night = {
  sky: [ink, '#15123a', '#1b1f55', '#2b3578', '#4a5aa0', '#7784bf'],
  moon: { orbColor: '#f8f2df', glow: '#8f9be0', orbX: 0.84, orbY: 0.64, orbSize: 0.075 },
  cloud: '#8f9be0',
  peaks: { color: '#252a63', light: '#5662a8', haze: '#4a5498' },
  ridge: { color: '#191b48', haze: '#2b3070' },
  pines: { color: '#08081c', haze: '#08081c' },
};
