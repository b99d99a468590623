import { headline, LANDSCAPES } from './landscapes.js';
import {
  createLayer as layer,
  createScene,
  type EditorLayer,
  type EditorScene,
  type Props,
} from './scene.js';

interface Recipe {
  props: Props;
  layers: () => EditorLayer[];
}

const HERO = { height: '100svh', pointer: true, tilt: true };

const hero = (layers: Recipe['layers']): Recipe => ({ props: HERO, layers });
const withoutHeadline = (layers: EditorLayer[]) => layers.filter(({ kind }) => kind !== 'Headline');

/** A complete scene, with a headline in its palette's own text colour. */
function complete(
  base: string,
  text: string,
  props?: Props,
  box: Props = { height: '60%' },
): Recipe {
  return {
    props: { ...HERO, base, ...props },
    layers: () => [layer('Headline', { text, size: 7, depth: 0.4, align: 'center', ...box })],
  };
}

function chapter(text: string, range: number[], opacity: number[], tag = 'h2'): EditorLayer {
  return layer('Headline', {
    text,
    tag,
    color: '#fff6ec',
    align: 'center',
    height: '60%',
    range,
    opacity,
  });
}

const RECIPES = {
  Nothing: hero(() => []),
  'Mountain dusk': hero(LANDSCAPES['Mountain dusk']),
  'Misty forest': hero(LANDSCAPES['Misty forest']),
  'Ocean day': hero(LANDSCAPES['Ocean day']),
  'Night city': hero(LANDSCAPES['Night city']),
  'Brand glow': complete('BrandGlow', 'Your colour here', { brand: '#6d28d9', time: 'dusk' }, {}),
  'Paper cut': complete('PaperCut', 'Made by hand', {}, {}),
  'Deep space': complete('DeepSpace', 'Go further'),
  'Desert dunes': complete('DesertDunes', 'Travel light'),
  'Winter night': complete('WinterNight', 'Stay warm'),
  'Passing day': complete(
    'MountainDusk',
    'From dawn to dark',
    { scroll: 'pin', brand: '#2563eb', passingDay: true },
    { height: '45%' },
  ),
  'Pinned story': {
    props: {
      height: '100svh',
      scroll: 'pin',
      distance: '300svh',
      'pan.x': [0, 2400],
      zoom: [1, 1.3],
    },
    layers: () => [
      ...withoutHeadline(LANDSCAPES['Mountain dusk']()),
      layer('Particles', { variant: 'fireflies', depth: 0 }),
      chapter('Set out', [0, 0.35], [1, 1, 0], 'h1'),
      chapter('Keep going', [0.35, 0.7], [0, 1, 1, 0]),
      chapter('Arrive', [0.7, 1], [0, 1, 1]),
    ],
  },
  'Page backdrop': {
    props: { scroll: 'page', background: '#0b1f2a' },
    layers: () => [
      layer('Glow', { colors: ['#0f766e', '#1d4ed8', '#155e75'], intensity: 0.6 }),
      layer('Contours', { colors: ['#2dd4bf', '#60a5fa'], opacity: 0.45, depth: 0.5 }),
      layer('Headline', {
        text: 'A long read',
        color: '#ecfeff',
        align: 'center',
        range: [0, 0.25],
        opacity: [1, 0],
        y: [0, -120],
      }),
    ],
  },
  'Panorama to drag': {
    props: { height: '100svh', drag: 'x', velocity: 10 },
    layers: () => [
      ...withoutHeadline(LANDSCAPES['Night city']()),
      layer('Rain', { density: 0.4 }),
      headline('Drag to explore', '#f6f3ff', 0),
    ],
  },
  'Revealed footer': {
    props: { height: '70svh', scroll: 'enter', 'fade.top': 120 },
    layers: () => [
      layer('Sky', { colors: ['#171923', '#10264a', '#1f5a6e'], orb: false }),
      layer('Stars', { height: '70%' }),
      layer('Aurora'),
      layer('Headline', {
        text: 'Good night',
        tag: 'h2',
        color: '#f0fdfa',
        size: 7,
        depth: 0.6,
        align: 'center',
        height: '80%',
        opacity: [0, 1],
        y: [60, 0],
      }),
      layer('Forest', { height: '38%', color: '#061620', haze: '#0b2836' }),
    ],
  },
  'Floating shapes': {
    props: { ...HERO, background: '#fdf6ee' },
    layers: () => [
      layer('Shapes', { clearMiddle: true, density: 0.7 }),
      layer('Headline', {
        text: 'Play a little',
        color: '#2e1065',
        size: 7,
        depth: 0.3,
        align: 'center',
      }),
    ],
  },
  'Photo section': {
    props: { base: 'section', height: '70svh', background: '#2b3a55' },
    layers: () => [
      layer('Headline', {
        text: 'Drop a photo or a video',
        tag: 'h2',
        color: '#ffffff',
        size: 5,
        y: [60, -60],
      }),
    ],
  },
} satisfies Record<string, Recipe>;

export type Preset = keyof typeof RECIPES;
export const PRESETS = Object.keys(RECIPES) as Preset[];

export function startFrom(preset: Preset): EditorScene {
  const { props, layers } = RECIPES[preset];
  return createScene(preset === 'Nothing' ? 'Untitled' : preset, props, layers());
}
