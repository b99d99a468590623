/** The page's background. Each scene's nearest layer has it too, so the scenes grow out of the page. */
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
  sky: ['#e9777a', '#ff9f72', '#ffc584', '#ffe6b0', '#ffe6b0', '#ffe6b0'],
  sun: { orbColor: '#fffbe8', glow: '#fff0c0', orbX: 0.5, orbY: 0.57, orbSize: 0.2 },
  cloud: { color: '#ffe9cf', shade: '#f79a86' },
  calm: { color: '#8a3a74', light: '#ffbd8c', foam: '#fff0dc' },
  swell: { color: '#6a2c6a', light: '#c96a7e', foam: '#ffd9b8' },
  rollers: { color: ink, light: '#75326c', foam: '#f7b9a4' },
};

export const night = {
  sky: [ink, '#15123a', '#1b1f55', '#2b3578', '#4a5aa0', '#7784bf'],
  moon: { orbColor: '#f8f2df', glow: '#8f9be0', orbX: 0.8, orbY: 0.58, orbSize: 0.075 },
  cloud: '#8f9be0',
  peaks: { color: '#252a63', light: '#5662a8', haze: '#4a5498' },
  ridge: { color: '#191b48', haze: '#2b3070' },
  pines: { color: '#08081c', haze: '#08081c' },
};
