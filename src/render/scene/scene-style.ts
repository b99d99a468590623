import { isCssValue } from '../../model/css-text.js';
import { readLength, readSize } from '../../model/values.js';
import { readSceneRules, type SceneMotionProps } from '../../model/scene-rules.js';
import type { Styling } from '../compile.js';
import { DEFAULTS_LAYER, CLIP } from '../css.js';

type Edge = 'top' | 'bottom' | 'left' | 'right' | 'x' | 'y';

export interface SceneBoxProps {
  /**
   * Pixels, any CSS length, or `"auto"` to be as tall as the plain children, or else as repeating content. A
   * height from a class or `style` works too. By default 16:9 of the width.
   *
   * Plain children can make the scene taller, unless its height comes from a class. A pinned scene is as
   * tall as the window by default, or as its scroller if that is smaller.
   */
  height?: number | string;
  /**
   * The edges that dissolve into the page: `"bottom"`, `"x"` for both sides, or lengths such as
   * `{bottom: 120}`.
   *
   * A name fades 25% of the height or 12% of the width. A marquee that stands still loses its fade, so that
   * its first and last items can be read.
   */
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
    const ramp = (at: (share: number) => string): string[] =>
      [0, 0.16, 0.5, 0.84, 1].map((alpha, step) => `rgb(0 0 0/${alpha}) calc(${at(step / 4)})`);
    return `linear-gradient(to ${end},${ramp((share) => `${from}*${share}`)},${ramp((share) => `100% - ${to}*${share}`).reverse()})`;
  });
  return gradients.join();
}

type StyledProps = SceneBoxProps &
  SceneMotionProps & { hidden?: boolean; style?: { top?: unknown } };

/** The styles of a scene, and of the box around a pinned one, which adds the `distance` to the page. */
export function styleScene(props: StyledProps, travel: number): Record<'scene' | 'pin', Styling> {
  const { height, focus, hidden } = props;
  const { timeline, pan } = readSceneRules(props, travel);
  const size = readSize(height);
  const scene = {
    // The minimum lets content that is taller make the scene grow.
    ...((size || height === 'auto') && {
      height: size ?? 'auto',
      minHeight: 'fit-content',
      aspectRatio: 'auto',
    }),
    '--rps-fade': fadeMask(props.fade),
    display: hidden ? 'none' : undefined,
    '--rps-focus': isCssValue(focus) ? focus : '50% 50%',
  };
  const furthest = Math.max(...pan.flatMap((track) => track.values.map(Math.abs)));
  const distance =
    readSize(props.distance === 'auto' ? furthest : props.distance)?.replaceAll('%', 'svh') ??
    '200svh';
  const pin = {
    '--rps-distance': !hidden && timeline?.length ? distance : '0px',
    '--rps-length': props.axis === 'x' ? '100vw' : (size ?? '100svh'),
    '--rps-pin-top': readLength(props.style?.top),
  };
  return { scene: { style: scene }, pin: { style: pin } };
}

/** A scene that has more than layers. Its menus and controls must not fade, so there each layer does. */
const MIXED = '.rps-fades:has(>:not(.rps-clip,style))';

export const FADE_CSS =
  '.rps-scene,.rps-clip>*{--rps-fade:none}' +
  `.rps-fades:not(${MIXED}),${MIXED}::before,${MIXED} .rps-clip{mask-image:var(--rps-fade);mask-composite:intersect}` +
  // The scene's background moves to a box that fades.
  `${MIXED}{background-clip:text!important}` +
  `${DEFAULTS_LAYER}{${MIXED}::before{content:"";${CLIP};background:inherit;background-clip:border-box;z-index:var(--rps-under)}}`;

export const PIN_CSS =
  `${DEFAULTS_LAYER}{` +
  '.rps-pin>.rps-scene{position:sticky;top:0;height:100svh;aspect-ratio:auto}' +
  '.rps-pin[data-axis=x]>.rps-scene{inset-inline:0;flex:none;width:100vw}}' +
  // A scroll that is anchored to the scene or its spacer would jump when the still state moves them.
  '.rps-pin{width:100%}.rps-pin>*,.rps-pin::after{overflow-anchor:none}' +
  '.rps-pin::after{content:"";display:block;height:var(--rps-distance)}' +
  '.rps-pin[data-axis=x]{display:flex;flex:none;width:max-content}' +
  '.rps-pin[data-axis=x]::after{width:var(--rps-distance);height:auto}' +
  '@media print{.rps-pin{--rps-distance:0px!important}}' +
  // With no script a gallery is scrolled by hand, so its scene has nothing to stick for.
  '@media(scripting:none){.rps-pin:has([data-arrives^=gallery]){--rps-distance:0px!important}}';
