/** What a track needs to know of the property that it plays. */
export interface Property {
  /** The value that changes nothing. */
  neutral: number;
  /** A number's unit. */
  unit: string;
  /** The CSS property that shows it, and what stands before and after a value there. */
  css: 'translate' | 'rotate' | 'scale' | 'transform' | 'opacity' | 'filter';
  before?: string;
  after?: string;
  /** Its function in `transform`, for when its own CSS property is in use. */
  transform?: string;
  /** Values are held to these. */
  min?: number;
  max?: number;
  /** A value below `min` is refused, as holding it to that would hide the element. */
  isStrict?: boolean;
  takesLengths?: boolean;
  /** It is not motion, so it goes on when motion is reduced or paused. */
  isFade?: boolean;
}

const LENGTH = { neutral: 0, unit: 'px', css: 'translate', takesLengths: true } as const;
const ANGLE = { neutral: 0, unit: 'deg', css: 'transform' } as const;

/** The props that take keyframes. Those that transform do so in this order, outermost first. */
export const PROPERTIES = {
  x: { ...LENGTH, transform: 'translateX' },
  y: { ...LENGTH, transform: 'translateY', before: '0 ' },
  rotate: { ...ANGLE, transform: 'rotate', css: 'rotate' },
  scale: { neutral: 1, unit: '', css: 'scale', transform: 'scale', min: 0, isStrict: true },
  rotateX: { ...ANGLE, transform: 'rotateX' },
  rotateY: { ...ANGLE, transform: 'rotateY' },
  opacity: { neutral: 1, unit: '', css: 'opacity', min: 0, max: 1, isFade: true },
  blur: { neutral: 0, unit: 'px', css: 'filter', before: 'blur(', after: ')', min: 0 },
} satisfies Record<string, Property>;

export type PropertyName = keyof typeof PROPERTIES;

export function propertyOf(name: PropertyName): Property {
  return PROPERTIES[name];
}
