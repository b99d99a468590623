import { ABSTRACT_KINDS } from './abstract-kinds.js';
import {
  choice,
  color,
  colors,
  css,
  named,
  number,
  seed,
  toggle,
  when,
  type Field,
  type KindRow,
} from './field.js';

const tint = color('color', 'Colour');
const light = color('light', 'Light');
const haze = color('haze', 'Haze');
const density = number('density', 'Density');
const gap = number('gap', 'Gap', 0, 240, 1, 'px');
const alt: Field = { type: 'text', prop: 'alt', label: 'Alt text' };
const align = choice('align', 'Align', {
  ...named('top left', 'top', 'top right', 'left'),
  Centre: 'center',
  ...named('right', 'bottom left', 'bottom', 'bottom right'),
});

const band = (depth: number, height: string) => ({
  seed: 1,
  depth,
  height,
  repeat: 'x',
  bottom: 0,
});

/** Every kind of layer. One that is named after a component of the library is drawn by it. */
const ROWS = {
  Image: {
    look: [
      choice('fit', 'Fit', named('cover', 'contain')),
      toggle('mirror', 'Mirror copies'),
      toggle('pixelated', 'Pixel art'),
      ...when(
        ({ repeat }) => repeat,
        css('tileSize', 'Tile size', 'height', ['128px', '256px', '50%']),
      ),
      gap,
      alt,
    ],
    defaults: { fit: 'cover', mirror: false, pixelated: false, gap: 0 },
    assets: { needed: true },
  },
  Video: {
    look: [toggle('scrub', 'Play with the scroll')],
    defaults: { scrub: false },
    hasNoDrift: true,
    assets: { needed: true },
  },
  Headline: {
    look: [
      { type: 'text', prop: 'text', label: 'Text' },
      tint,
      number('size', 'Size', 1, 24, 0.5, 'vw'),
      choice('tag', 'Tag', { H1: 'h1', H2: 'h2', P: 'p' }),
      css('font', 'Font', 'font-family', [
        'system-ui',
        'Georgia, serif',
        'ui-rounded, sans-serif',
        'monospace',
      ]),
      align,
      gap,
    ],
    defaults: { size: 9, tag: 'h1', font: 'system-ui', gap: 0 },
    start: { text: 'Your headline', color: '#ffffff', depth: 0.6, align: 'center' },
  },
  Strip: {
    look: [
      number('size', 'Size', 8, 400, 1, 'px'),
      gap,
      align,
      toggle('pauseOnHover', 'Pause on hover'),
    ],
    defaults: { size: 48, gap: 0, pauseOnHover: false },
    start: { drift: -40, gap: 64, align: 'center', pauseOnHover: true },
    assets: { many: true },
  },
  Clouds: {
    look: [
      seed,
      choice('variant', 'Variant', named('soft', 'flat', 'wisps', 'fog')),
      density,
      tint,
      ...when(({ variant }) => variant !== 'wisps', color('shade', 'Shade')),
    ],
    defaults: {
      seed: 1,
      depth: 0.9,
      height: '40%',
      repeat: 'x',
      drift: -8,
      variant: 'soft',
      density: 0.5,
    },
    assets: {},
  },
  Sky: {
    look: [
      seed,
      colors('colors', 'Colours'),
      choice('orb', 'Orb', { Sun: 'sun', Moon: 'moon', None: false }),
      number('orbX', 'Orb x'),
      number('orbY', 'Orb y'),
      number('orbSize', 'Orb size'),
      color('orbColor', 'Orb colour'),
      color('glow', 'Glow'),
    ],
    defaults: { seed: 1, depth: 1, orb: 'sun', orbSize: 0.11 },
    hasNoDrift: true,
    start: { colors: ['#4a97d8', '#84c1ea', '#c4e4f3', '#f4f1e2'] },
  },
  Stars: {
    look: [seed, density, tint],
    defaults: { seed: 1, depth: 1, repeat: 'both', density: 0.5 },
  },
  Mountains: {
    look: [
      seed,
      number('ruggedness', 'Rugged'),
      number('snow', 'Snow'),
      choice('lightFrom', 'Lit from', named('left', 'right')),
      tint,
      light,
      haze,
    ],
    defaults: { ...band(0.8, '60%'), ruggedness: 0.5, snow: 0, lightFrom: 'right' },
  },
  Hills: {
    look: [seed, number('relief', 'Relief'), number('trees', 'Trees'), tint, light, haze],
    defaults: { ...band(0.5, '36%'), relief: 0.6, trees: 0.3 },
  },
  Forest: {
    look: [seed, density, number('treeSize', 'Tree size'), tint, haze],
    defaults: { ...band(0.3, '26%'), density: 0.7, treeSize: 0.5 },
  },
  Waves: {
    look: [seed, number('swell', 'Swell'), tint, light, color('foam', 'Foam')],
    defaults: { ...band(0.4, '35%'), swell: 0.5 },
  },
  Skyline: {
    look: [seed, number('towers', 'Towers'), number('windows', 'Windows'), tint, light, haze],
    defaults: { ...band(0.6, '50%'), towers: 0.5, windows: 0.5 },
  },
  ...ABSTRACT_KINDS,
} satisfies Record<string, KindRow>;

export type Kind = keyof typeof ROWS;
export const KINDS: Record<Kind, KindRow> = ROWS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** The kinds that `<Parallax>` and `<ParallaxBackground>` can show, with no scene around them. */
export const SECTION_KINDS: Kind[] = ['Image', 'Video', 'Headline'];
