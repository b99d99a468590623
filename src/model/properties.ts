import type { ShapeFunction } from './matrices.js';

/** All that the compiler, the room and WebGL need to know of a property that takes keyframes. */
export interface Property {
  /** The value that changes nothing. */
  neutral: number;
  /** A number's unit.  */
  unit: string;
  /** The CSS property that shows it, and a value there, in which `#` stands for the stop. */
  css: string;
  format?: string;
  /** Its function in `transform`, for when its own CSS property is in use. Art gets the room to undo it. */
  transform?: ShapeFunction | 'translateX' | 'translateY';
  /** It is not motion, so it goes on in the still state. */
  isFade?: boolean;
  /** It moves the element along this axis, by pixels or any CSS length. Art needs as much room as it moves. */
  shifts?: 'x' | 'y';
  /** Art needs this much room on every side for each unit. */
  spread?: number;
}

const SHIFT = { neutral: 0, unit: 'px', css: 'translate' };
const ANGLE = { neutral: 0, unit: 'deg', css: 'transform' };

/** The props that take keyframes. Those that transform do so in this order, outermost first. */
export const KEYFRAME_PROPS = {
  /** Keyframes that move it right: pixels, or CSS lengths with percentages of its own box. @default 0 */
  x: { ...SHIFT, transform: 'translateX', shifts: 'x' },
  /** Keyframes that move it down: pixels, or CSS lengths with percentages of its own box. @default 0 */
  y: { ...SHIFT, transform: 'translateY', shifts: 'y', format: '0 #' },
  /**
   * Keyframes in degrees clockwise.
   *
   * Turns and scales apply in the order `rotate`, `scale`, `rotateX`, `rotateY`, inside depth, zoom, pan and
   * the shift.
   * @default 0
   */
  rotate: { ...ANGLE, css: 'rotate', transform: 'rotate' },
  /**
   * Keyframes of a factor, from 0 up.
   *
   * A layer's picture is enlarged so that its edges do not show, but a constant below 1 shrinks it.
   * @default 1
   */
  scale: { neutral: 1, unit: '', css: 'scale', transform: 'scale' },
  /** Keyframes in degrees about the horizontal axis. @default 0 */
  rotateX: { ...ANGLE, transform: 'rotateX' },
  /** Keyframes in degrees about the vertical axis. @default 0 */
  rotateY: { ...ANGLE, transform: 'rotateY' },
  /**
   * Keyframes from 0 to 1.
   *
   * At 0, content takes no clicks.
   * @default 1
   */
  opacity: { neutral: 1, unit: '', css: 'opacity', isFade: true },
  /** Keyframes in pixels. @default 0 */
  blur: { neutral: 0, unit: 'px', css: 'filter', format: 'blur(#)', spread: 3 },
} satisfies Record<string, Property>;

export type PropertyTable = typeof KEYFRAME_PROPS;
export type PropertyName = keyof PropertyTable | 'color' | 'other';

const OTHER = { neutral: NaN, unit: '', css: '' };

/** With the two kinds of property in `keyframes`, whose tracks name their CSS themselves. */
export const PROPERTIES: Record<PropertyName, Property> = {
  ...KEYFRAME_PROPS,
  color: { ...OTHER, isFade: true },
  other: OTHER,
};

/** The axis along which a track moves things, if it does. */
export const shifts = ({ property }: { property: PropertyName }): Property['shifts'] =>
  PROPERTIES[property].shifts;
