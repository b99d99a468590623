import { edgesReached, readSpan, type BoxProps, type Span } from './box.js';
import type { Tile } from './content.js';
import { readKeyframes, type KeyframeProps } from './keyframes.js';
import { readPosition, type Position } from './position.js';
import { PROPERTIES } from './properties.js';
import type { Track } from './track.js';
import { isNumber, numberOr, readSize } from './values.js';
import { readFactor, readSpeed, crossAxis, perAxis, type Axis, type Vector } from './vector.js';
import { SHAPES } from './matrices.js';

export interface LayerMotionProps extends BoxProps, KeyframeProps {
  /**
   * 0 moves with the page, 1 is the horizon and stands still on screen, below 0 is in front.
   *
   * Bands that touch and share a depth stay together. Depth needs no script in any browser, except with
   * `axis="x"`, for a band on an edge under `scroll="cover"`, for a marquee that sets its scene's height,
   * and nearer to 0 than 0.01. Those are played as keyframes are.
   * @default 0
   */
  depth?: number;
  /**
   * The share of camera travel and sway that moves this layer. Signed; a bare number means both axes.
   *
   * Sway holds it to ±1.
   * @default 1 - depth
   */
  rate?: number | { x?: number; y?: number };
  /**
   * The layer's own speed in px/s; a bare number means x. Negative x moves left.
   * @default 0
   */
  drift?: number | { x?: number; y?: number };
  /**
   * The axes that are endless. By default `"x"` with `tiles`, else the axes that `drift` names.
   * `"overflow"` repeats and moves only if the content is longer than the box.
   */
  repeat?: 'x' | 'y' | 'both' | 'overflow' | false;
  /** Where the first tile of a repeating layer starts, read as `background-position` is. */
  origin?: number | string;
  /**
   * Scale, 1 or more, that gives an axis that does not repeat room to travel.
   * @default 1
   */
  overscan?: number | { x?: number; y?: number };
  /**
   * How an image that does not repeat fills the box.
   * @default "cover"
   */
  fit?: 'cover' | 'contain';
  /**
   * The size of repeating images: `"fit"` the box, `"natural"`, or their height as pixels or any CSS
   * length. By default `"fit"` on one axis and `"natural"` on both.
   */
  tileSize?: 'fit' | 'natural' | number | (string & {});
}

export interface AxisRules extends Span {
  rate: number;
  drift: number;
  repeats: boolean;
  /** 1 on an axis that repeats. */
  overscan: number;
  /** The art meets this edge of the scene and must not be seen to leave it. */
  meetsStart: boolean;
  meetsEnd: boolean;
  /** The box is a window that the art always fills, so the art gets room to move behind it. */
  fillsBox: boolean;
}

/** A layer's props with defaults filled in and bad values dropped. */
export interface LayerRules extends Record<Axis, AxisRules> {
  depth: number;
  /** The layer has art with edges that could show, unlike a headline or scattered clouds. */
  solid: boolean;
  /** The art is one picture that fills its box, not tiles in a row. */
  isSingle: boolean;
  /** `"fit"`, `"natural"` or a CSS length. */
  tileSize: string;
  /** The art is a picture that spans the scene, one way or both. */
  isBackground: boolean;
  /** It is all content, which stays put under pan and zoom unless it asks to move. */
  isContent: boolean;
  /** It has a picture, or a `rate` of its own. */
  zooms: boolean;
  /** Script has found its content longer than the scene, so a pan by the content moves it. */
  overflows?: boolean;
  /** Its box is in units of the scene's size, and it has its room from the artboard. */
  isOnArtboard?: boolean;
  origin?: Position;
  keyframes: Track[];
}

export const REPEATS: readonly unknown[] = ['x', 'y', 'both', 'overflow', false];

function readRepeats({ repeat, drift }: LayerMotionProps, listed?: boolean): Record<Axis, boolean> {
  return perAxis((axis) => {
    if (repeat === 'overflow') return axis === (readSpeed(drift).y ? 'y' : 'x');
    if (REPEATS.includes(repeat)) return repeat === axis || repeat === 'both';
    return listed || isNumber(drift) ? axis === 'x' : isNumber(drift?.[axis]);
  });
}

export interface LayerArt<Node = unknown> {
  tiles: readonly Tile<Node>[];
  /** The tiles come from the `tiles` prop, not from one image or drawing. */
  listed?: boolean;
  /** The art is clear along its edges, so the layer may move anywhere. */
  floating?: boolean;
}

export function readLayerRules(props: LayerMotionProps, art: LayerArt): LayerRules {
  const depth = numberOr(props.depth, 0);
  const rate = readFactor(props.rate, 1 - depth);
  const drift = readSpeed(props.drift);
  const overscan: Vector = readFactor(props.overscan, 1, 1);
  const repeats = readRepeats(props, art.listed);
  const isEndless = repeats.x || repeats.y;
  const isSingle = !isEndless && !art.listed;
  const tileSize =
    props.tileSize === 'fit' || props.tileSize === 'natural'
      ? props.tileSize
      : (readSize(props.tileSize) ?? (repeats.x && repeats.y ? 'natural' : 'fit'));
  const solid = art.tiles.length > 0 && !art.floating && !(isSingle && props.fit === 'contain');
  const hasPicture = art.tiles.some((tile) => tile.isPicture);
  const fitsBox = solid && hasPicture && (isSingle || tileSize === 'fit');

  const axes = perAxis((axis): AxisRules => {
    const span = readSpan(props, axis);
    const [start, end] = edgesReached(span);
    const hasEdges = solid || repeats[axis];
    const isInset = isSingle && !start && !end && overscan[axis] > 1;
    return {
      ...span,
      rate: rate[axis],
      drift: drift[axis],
      repeats: repeats[axis],
      overscan: repeats[axis] ? 1 : overscan[axis],
      meetsStart: hasEdges && start,
      meetsEnd: hasEdges && end,
      fillsBox: repeats[axis] || (fitsBox && ((start && end) || isInset)),
    };
  });
  return {
    ...axes,
    depth,
    solid,
    isSingle,
    tileSize,
    isBackground: solid && hasPicture && (meetsBoth(axes.x) || meetsBoth(axes.y)),
    isContent: !hasPicture,
    zooms: hasPicture || props.rate !== undefined,
    origin: isEndless ? readPosition(props.origin) : undefined,
    keyframes: readKeyframes(props),
  };
}

export function isWhole({ start, end }: AxisRules): boolean {
  return start === '0px' && end === '0px';
}

export function meetsBoth(rules: AxisRules): boolean {
  return rules.meetsStart && rules.meetsEnd;
}

/** Pixels by which the art reaches past each side of its box, so that sway shows no gap. */
export function bleed(rules: AxisRules, sway: number): number {
  return rules.fillsBox && !rules.repeats ? Math.abs(sway) : 0;
}

export function isPlane(rules: LayerRules): boolean {
  return rules.x.repeats && rules.y.repeats;
}

/** The scene clips a box that reaches both its edges, and a clip less is cheaper to composite. */
export function clipsToBox(rules: AxisRules): boolean {
  return rules.fillsBox && !meetsBoth(rules);
}

export function changesShape(tracks: readonly Track[]): boolean {
  return tracks.some((track) => SHAPES[PROPERTIES[track.property].transform!]);
}

/** What keyframes turn and scale about, in shares of the box. A band grows from its edge. A full picture has none, and uses the focus. */
export function pivotShare(rules: LayerRules): Vector | undefined {
  if (rules.x.fillsBox && rules.y.fillsBox) return undefined;
  return perAxis((axis) => {
    const { meetsStart, meetsEnd } = rules[axis];
    return meetsStart === meetsEnd ? 0.5 : meetsStart ? 0 : 1;
  });
}

/** The axis along which a layer's tiles follow each other. */
export function listAxis(rules: LayerRules): Axis {
  return rules.y.repeats && !rules.x.repeats ? 'y' : 'x';
}

/** Overscan makes a ring's tiles larger, across the ring. */
export function tileOverscan(rules: LayerRules): number {
  return rules[crossAxis(listAxis(rules))].overscan;
}
