import type { Props } from '../model/scene.js';
import {
  choice,
  EASING,
  LEAN,
  length,
  named,
  number,
  perScreen,
  SMOOTH,
  toggle,
  when,
  type Field,
  type Sections,
} from './field.js';
import { isBackground, repeatFor } from './defaults.js';
import { KINDS, type Kind } from './kinds.js';
import { isComplete, isScene, isSection } from './scene-fields.js';

const inScene = (_: Props, scene: Props) => isScene(scene);
const inSection = (_: Props, scene: Props) => isSection(scene);

function keyframes(range: ReturnType<typeof number>, resting: number, example: number[]): Field {
  const takesLengths = range.prop === 'x' || range.prop === 'y';
  return { ...range, type: 'keyframes', resting, example, takesLengths, perScreen: true };
}

const KEYFRAMES = [
  keyframes(number('opacity', 'Opacity', 0, 1), 1, [1, 0]),
  keyframes(number('x', 'Move x', -1e5, 1e5, 1, 'px'), 0, [0, 120]),
  keyframes(number('y', 'Move y', -1e5, 1e5, 1, 'px'), 0, [0, -80]),
  keyframes(number('scale', 'Scale', 0, 100, 0.05), 1, [1, 1.2]),
  keyframes(number('rotate', 'Rotate', -3600, 3600, 1, '°'), 0, [0, 12]),
  keyframes(number('rotateX', 'Rotate x', -3600, 3600, 1, '°'), 0, [0, 45]),
  keyframes(number('rotateY', 'Rotate y', -3600, 3600, 1, '°'), 0, [0, 45]),
  keyframes(number('blur', 'Blur', 0, 200, 1, 'px'), 0, [0, 8]),
];

const hasStops = (own: Props) => KEYFRAMES.some(({ prop }) => typeof own[prop] === 'object');

const TIMING = when(
  hasStops,
  toggle('once', 'Play once, on coming into view'),
  ...when(
    ({ once }) => once,
    number('duration', 'Duration', 0.1, 3, 0.1, 's'),
    number('delay', 'Delay', 0, 3, 0.1, 's'),
  ),
  ...when(
    ({ once }) => !once,
    perScreen({ type: 'range', prop: 'range', label: 'Range' }),
    perScreen(number('loop', 'Loop', 0, 20, 0.5, 's')),
  ),
  perScreen(EASING),
);

const DEPTH = perScreen(number('depth', 'Depth', -0.5, 1));

/** Art drifts only along an axis that it repeats on. With no `repeat`, a plain layer repeats as it drifts. */
function repeatToDrift(drift: unknown, repeat: unknown): Props | undefined {
  const needed = repeatFor(drift);
  const isEnough = !needed || [undefined, needed, 'both', 'overflow'].includes(repeat as string);
  return isEnough ? undefined : { repeat: repeat ? 'both' : needed };
}

function endless(kind: Kind): Field[] {
  const own = KINDS[kind].defaults;
  const ofContent = (kind === 'Strip' || kind === 'Headline') && { 'If it overflows': 'overflow' };
  return when(
    inScene,
    perScreen({
      ...number('drift', 'Drift', -120, 120, 1, 'px/s'),
      type: 'vector',
      also: (drift, { repeat = own.repeat }) => repeatToDrift(drift, repeat),
    }),
    perScreen({
      ...choice('repeat', 'Repeat', { Off: false, X: 'x', Y: 'y', Both: 'both', ...ofContent }),
      also: (repeat, { drift = own.drift }) => repeatToDrift(drift, repeat) && { drift: 0 },
    }),
    ...when(({ repeat }) => repeat, { type: 'position', prop: 'origin', label: 'Origin' }),
    ...when(
      ({ drift }) => drift,
      number('boost', 'Boost', 0, 2, 0.05),
      ...when(({ boost }) => boost, toggle('turnsRound', 'Turn round with the scroll')),
    ),
  );
}

const CAMERA = when(inScene, number('rate', 'Rate', -2, 2), number('overscan', 'Overscan', 1, 3));

const BOX = when(
  inScene,
  ...[
    length('top', 'Top', -50, 100),
    length('bottom', 'Bottom', -50, 100),
    length('height', 'Height', 1, 150),
    length('left', 'Left', -50, 100),
    length('right', 'Right', -50, 100),
    length('width', 'Width', 1, 150),
  ].map(perScreen),
  toggle('artboard', 'On the artboard'),
  ...when((_, scene) => isComplete(scene), toggle('midground', 'Behind the near art')),
);

export const BLEND_MODES = named(
  'normal',
  'multiply',
  'screen',
  'plus-lighter',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'hue',
  'saturation',
  'color',
  'luminosity',
);

const SECTION_SCROLL = when(
  inSection,
  choice('scroll', 'Scroll', named('cover', 'enter', 'exit', 'page')),
  SMOOTH,
);

/** In a section these have no meaning, since nothing there repeats or has a box. */
const SCENE_LOOKS = ['mirror', 'pixelated', 'tileSize', 'gap', 'align'];

/** The eye in the list sets it, for a layer that only some screens show. */
export const HIDDEN = perScreen(toggle('hidden', 'Hidden'));

export function sectionsOf(kind: Kind): Sections {
  const look = KINDS[kind].look.flatMap((field) =>
    SCENE_LOOKS.includes(field.prop) ? when(inScene, field) : field,
  );
  return {
    Motion: [DEPTH, ...(KINDS[kind].hasNoDrift ? [] : endless(kind)), ...SECTION_SCROLL],
    Look: [...look, choice('blend', 'Blend', BLEND_MODES), HIDDEN],
    Keyframes: [...KEYFRAMES, ...TIMING],
    Lean: [
      ...when((own, scene) => isSection(scene) && !isBackground({ kind, props: own }), ...LEAN),
      ...when(
        (_, scene) => isScene(scene) && scene.lean,
        number('z', 'Stand out', 0, 200, 1, 'px'),
      ),
    ],
    Box: BOX,
    Travel: CAMERA,
  };
}
