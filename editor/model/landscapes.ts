import { createLayer as layer } from './scene.js';

export const headline = (text: string, color: string, depth: number) =>
  layer('Headline', { text, color, depth, align: 'center', height: '66%' });

const forest = (seed: number, depth: number, height: string, treeSize: number, colors: string[]) =>
  layer('Forest', { seed, depth, height, treeSize, color: colors[0], haze: colors[1] });

const pines = (color: string) =>
  layer('Forest', { depth: 0, height: '50%', treeSize: 1, density: 0.1, color, haze: color });

/** Landscapes built from separate pieces, each of which can be edited. */
export const LANDSCAPES = {
  'Mountain dusk': () => [
    layer('Sky', { colors: ['#221a4b', '#7f3572', '#f5836b', '#ffd08c', '#ffd08c'], orbY: 0.54 }),
    layer('Clouds', { variant: 'wisps', color: '#ffab8a', top: '14%', opacity: 0.6 }),
    headline('Into the wild', '#fff6ec', 0.85),
    layer('Mountains', {
      depth: 0.7,
      height: '58%',
      color: '#6a2c68',
      light: '#d05f70',
      haze: '#f8806c',
    }),
    forest(2, 0.5, '34%', 0, ['#7e356c', '#d0606d']),
    forest(3, 0.25, '24%', 0.3, ['#431a4f', '#5c2560']),
    pines('#190d2b'),
  ],
  'Misty forest': () => [
    layer('Sky', { colors: ['#9cc4c2', '#d5e4d5', '#eef1dc', '#eef1dc'], orbX: 0.2, orbY: 0.2 }),
    layer('Mountains', {
      seed: 3,
      depth: 0.9,
      color: '#9fbfb8',
      light: '#c9ddd0',
      haze: '#eef1dc',
    }),
    headline('Slow down', '#0c2b30', 0.8),
    forest(4, 0.65, '48%', 0, ['#8db4ae', '#eef1dc']),
    forest(5, 0.45, '37%', 0.15, ['#5d918e', '#c5d9c9']),
    forest(6, 0.25, '27%', 0.5, ['#275a5b', '#4b817f']),
    pines('#0a2429'),
  ],
  'Ocean day': () => [
    layer('Sky', { colors: ['#3f9be4', '#8dcdf2', '#eaf7f2', '#eaf7f2'], orbX: 0.86, orbY: 0.14 }),
    layer('Clouds', { top: '26%', height: '32%', density: 0.4 }),
    headline('Fair winds', '#06294d', 0.85),
    layer('Mountains', { bottom: '20%', height: '31%', ruggedness: 0, color: '#4f94b8' }),
    layer('Waves', { depth: 0.8, height: '40%', swell: 0, drift: -3, color: '#1685b8' }),
    layer('Waves', { seed: 2, height: '26%', drift: -10 }),
    layer('Waves', { seed: 3, depth: 0, height: '15%', swell: 1, drift: -22, color: '#083f73' }),
  ],
  'Night city': () => [
    layer('Sky', {
      colors: ['#070a24', '#1f215c', '#7c428c', '#d9709a'],
      orb: 'moon',
      orbX: 0.86,
      orbY: 0.14,
    }),
    layer('Stars', { height: '55%' }),
    layer('Skyline', { seed: 2, depth: 0.85, windows: 0, color: '#5f3f8a', haze: '#c4689a' }),
    headline('Open all night', '#f6f3ff', 0.75),
    layer('Skyline', { seed: 3, depth: 0.5, height: '54%', windows: 0.2, color: '#372b6e' }),
    layer('Skyline', { depth: 0.1, height: '42%', towers: 0.2, color: '#101030' }),
  ],
};
