import type { Props } from '../model/props.js';

export interface Range {
  min: number;
  max: number;
  step: number;
  unit?: string;
}

/** One control of the inspector. The stored format and the code take their props from these too. */
export type Field = {
  prop: string;
  label: string;
  /** Whether it applies, given its owner's props and the scene's. Otherwise it is left out. */
  when?: (own: Props, scene: Props) => unknown;
  /** It can differ by screen, through `breakpoints`. */
  perScreen?: boolean;
  /** The other props that must change for a new value to work, given those that are set. They are stored for the same screen. */
  also?: (value: unknown, given: Props) => Props | undefined;
} & (
  | ({ type: 'number' | 'length' | 'vector' } & Range)
  | ({ type: 'keyframes'; resting: number; example: number[]; takesLengths?: boolean } & Range)
  | { type: 'choice'; options: Record<string, unknown> }
  | { type: 'css'; property: string; suggestions: string[] }
  | { type: 'switch' | 'color' | 'colors' | 'text' | 'seed' | 'range' | 'position' }
);

export type FieldOf<Type> = Field & { type: Type };
export type Sections = Record<string, Field[]>;

/** A row in the table of layer kinds. */
export interface KindRow {
  look: Field[];
  /** The library's defaults, which the inspector shows and the code leaves out. */
  defaults: Props;
  /** What the Add menu gives it. */
  start?: Props;
  /** The user's files that it shows. Kinds that need some are not in the Add menu. */
  assets?: { needed?: boolean; many?: boolean };
  /** It does not repeat, or moves in a way of its own. */
  hasNoDrift?: boolean;
}

export function number(prop: string, label: string, min = 0, max = 1, step = 0.01, unit = '') {
  return { type: 'number', prop, label, min, max, step, unit } satisfies Field;
}

/** Pixels as a number, or a percentage as a string. `min` and `max` are percentages. */
export function length(prop: string, label: string, min: number, max: number): Field {
  return { type: 'length', prop, label, min, max, step: 1 };
}

export function choice(prop: string, label: string, options: Record<string, unknown>): Field {
  return { type: 'choice', prop, label, options };
}

/** Any value of a CSS property, typed or picked from the suggestions. */
export function css(prop: string, label: string, property: string, suggestions: string[]) {
  return { type: 'css', prop, label, property, suggestions } satisfies Field;
}

export const toggle = (prop: string, label: string): Field => ({ type: 'switch', prop, label });
export const color = (prop: string, label: string): Field => ({ type: 'color', prop, label });
export const colors = (prop: string, label: string): Field => ({ type: 'colors', prop, label });
export const seed: Field = { type: 'seed', prop: 'seed', label: 'Seed' };

export const perScreen = (field: Field): Field => ({ ...field, perScreen: true });

export function when(holds: NonNullable<Field['when']>, ...fields: Field[]): Field[] {
  return fields.map((field) => ({
    ...field,
    when: (own, scene) => holds(own, scene) && applies(field, own, scene),
  }));
}

export const fieldsOf = (sections: Sections) => Object.values(sections).flat();

export function applies(field: Field, own: Props, scene: Props): boolean {
  return !field.when || !!field.when(own, scene);
}

/** The options of a choice whose labels are its values, capitalised. */
export function named(...values: string[]): Record<string, string> {
  return Object.fromEntries(
    values.map((value) => [value[0]!.toUpperCase() + value.slice(1), value]),
  );
}

export const SMOOTH = number('smooth', 'Smooth', 0, 2, 0.05, 's');

export const LEAN = [
  number('lean', 'Lean', 0, 30, 1, '°'),
  ...when(({ lean }) => lean, toggle('glare', 'Glare')),
];

export const EASING = css('easing', 'Easing', 'animation-timing-function', [
  'linear',
  'ease',
  'ease-in',
  'ease-out',
  'ease-in-out',
  'steps(4)',
]);
