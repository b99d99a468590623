import type { Props, Size } from '../model/scene.js';
import {
  choice,
  color,
  colors,
  css,
  LEAN,
  named,
  number,
  perScreen,
  seed,
  SMOOTH,
  toggle,
  when,
  type Field,
  type Sections,
} from './field.js';

export const COMPLETE_SCENES = {
  'Mountain dusk': 'MountainDusk',
  'Misty forest': 'MistyForest',
  'Ocean day': 'OceanDay',
  'Night city': 'NightCity',
  'Brand glow': 'BrandGlow',
  'Paper cut': 'PaperCut',
  'Deep space': 'DeepSpace',
  'Desert dunes': 'DesertDunes',
  'Winter night': 'WinterNight',
};

/** A section is a plain element, in which `<ParallaxBackground>` and `<Parallax>` do the moving. */
export const isSection = (scene: Props) => scene.base === 'section';
export const isScene = (scene: Props) => !isSection(scene);
export const isComplete = (scene: Props) =>
  Object.values<unknown>(COMPLETE_SCENES).includes(scene.base);

/** The library's defaults, and the editor's own for the fields that are not props. */
export const SCENE_DEFAULTS: Props = {
  base: 'ParallaxScene',
  scroll: 'exit',
  axis: 'y',
  distance: '200svh',
  focus: '50% 50%',
  velocity: 0,
  pointer: false,
  tilt: false,
  sway: 24,
  smooth: 0,
  lean: 0,
  glare: false,
  seed: 1,
  passingDay: false,
  time: 'day',
  darkTime: false,
  darkMode: 'auto',
  drag: false,
  controls: true,
  persist: false,
  'fade.top': 0,
  'fade.bottom': 0,
  'fade.left': 0,
  'fade.right': 0,
  'artboard.width': 1920,
  'artboard.height': 1080,
};

export function artboardOf(scene: Props): Size {
  const props = { ...SCENE_DEFAULTS, ...scene };
  return { width: props['artboard.width'] as number, height: props['artboard.height'] as number };
}

const INPUT = { Off: false, Sway: true, Steer: 'steer' };
const TIMES = named('dawn', 'day', 'dusk', 'night');
const hasOneTime = (scene: Props) => !scene.passingDay;

function pan(axis: string, end: number): Field {
  const range = number(`pan.${axis}`, `Pan ${axis}`, -1e6, 1e6, 10, 'px');
  return { ...range, type: 'keyframes', resting: 0, example: [0, end] };
}

export const SCENE_SECTIONS: Sections = {
  Page: [
    choice('base', 'Built on', {
      'Your layers': 'ParallaxScene',
      'A section, no scene': 'section',
      ...COMPLETE_SCENES,
    }),
    ...when(
      (scene) => scene.scroll !== 'page' || isSection(scene),
      perScreen(css('height', 'Height', 'height', ['100svh', '60svh', '480px', 'auto'])),
    ),
    ...when(
      isScene,
      choice('scroll', 'Scroll', { ...named('exit', 'cover', 'enter', 'pin', 'page'), Off: false }),
      ...when(
        ({ scroll }) => scroll === 'pin',
        css('distance', 'Distance', 'padding-top', ['100svh', '200svh', '400svh']),
      ),
      ...when(({ scroll }) => scroll, SMOOTH),
    ),
    choice('axis', 'Axis', { Vertical: 'y', Horizontal: 'x' }),
    perScreen({ type: 'position', prop: 'focus', label: 'Focus' }),
    color('background', 'Behind'),
  ],
  Palette: when(
    isComplete,
    seed,
    color('brand', 'Brand'),
    toggle('passingDay', 'Passing day'),
    ...when(
      ({ brand }) => brand,
      ...when(hasOneTime, choice('time', 'Time', TIMES)),
      choice('darkTime', 'Dark mode', { Same: false, Dusk: 'dusk', Night: 'night' }),
      ...when(
        ({ darkTime }) => darkTime,
        choice('darkMode', 'Dark by', { System: 'auto', 'Class only': 'class' }),
      ),
    ),
    ...when(
      hasOneTime,
      colors('palette.sky', 'Sky'),
      ...Object.entries(
        named('orb', 'cloud', 'light', 'haze', 'far', 'middle', 'near', 'text'),
      ).map(([label, key]) => color(`palette.${key}`, label)),
    ),
  ),
  Camera: when(
    isScene,
    number('velocity', 'Velocity', -300, 300, 5, 'px/s'),
    choice('pointer', 'Pointer', INPUT),
    choice('tilt', 'Tilt', INPUT),
    perScreen(number('sway', 'Sway', 0, 120, 1, 'px')),
    choice('drag', 'Drag', { Off: false, X: 'x', Y: 'y', Both: 'both' }),
    pan('x', 1200),
    pan('y', 200),
    { ...number('zoom', 'Zoom', 1, 20, 0.05), type: 'keyframes', resting: 1, example: [1, 1.5] },
  ),
  Lean: when(isScene, ...LEAN),
  'Faded edges': when(
    isScene,
    ...Object.entries(named('top', 'bottom', 'left', 'right')).map(([label, edge]) =>
      number(`fade.${edge}`, `Fade ${label.toLowerCase()}`, 0, 400, 1, 'px'),
    ),
  ),
  Artboard: when(
    isScene,
    number('artboard.width', 'Art width', 1, 4096, 1, 'px'),
    number('artboard.height', 'Art height', 1, 4096, 1, 'px'),
  ),
  Pausing: [toggle('controls', 'Pause button'), toggle('persist', 'One switch, remembered')],
};
