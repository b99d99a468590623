import { isCssValue } from '../../core/css-text.js';
import { readLength, readSize } from '../../core/values.js';
import type { Style } from '../motion/look.js';

type Edge = 'top' | 'bottom' | 'left' | 'right' | 'x' | 'y';

export interface SceneBoxProps {
  /**
   * Pixels, any CSS length, or `"auto"` to be as tall as the plain children, or else as repeating
   * content. A height from a class or `style` works too. By default 16:9 of the width.
   */
  height?: number | string;
  /** The edges that dissolve into the page: `"bottom"`, `"x"` for both sides, or lengths such as `{bottom: 120}`. */
  fade?: Edge | false | Partial<Record<Edge, number | string>>;
}

const AXES = [
  ['x', 'left', 'right', '12%'],
  ['y', 'top', 'bottom', '25%'],
] as const;

function fadeMask(fade: SceneBoxProps['fade']): string {
  const gradients = AXES.flatMap(([axis, start, end, usual]) => {
    const given: Partial<Record<string, unknown>> =
      typeof fade === 'string' ? { [fade]: usual } : Object(fade);
    const [from, to] = [start, end].map((edge) => readLength(given[edge] ?? given[axis]) ?? '0px');
    if (from === '0px' && to === '0px') return [];
    // An S-curve, as a straight ramp shows a line where it ends.
    const ramp = [0, 0.16, 0.5, 0.84, 1].map((alpha, step) => [`rgb(0 0 0/${alpha})`, step / 4]);
    const stops = [
      ...ramp.map(([color, share]) => `${color} calc(${from}*${share})`),
      ...ramp.reverse().map(([color, share]) => `${color} calc(100% - ${to}*${share})`),
    ];
    return `linear-gradient(to ${end},${stops.join()})`;
  });
  return gradients.join();
}

export function sceneStyle(props: SceneBoxProps & { focus?: string; hidden?: boolean }): Style {
  const { height, focus, fade, hidden } = props;
  const size = height === 'auto' ? height : readSize(height);
  const mask = fadeMask(fade);
  return {
    // The minimum lets content that is taller make the scene grow.
    ...(size && { height: size, minHeight: 'fit-content', aspectRatio: 'auto' }),
    ...(mask && { WebkitMaskImage: mask, maskImage: mask, maskComposite: 'intersect' }),
    ...(hidden && { display: 'none' }),
    '--rps-focus': isCssValue(focus) ? focus : '50% 50%',
  };
}
