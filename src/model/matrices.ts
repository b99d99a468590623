/** What each of CSS's transform functions does to the shape of an element. */

/** The 2D matrix `[a, b, c, d]`, as in the CSS `matrix()`. */
export type Matrix = [number, number, number, number];

/** `others` are the largest values of the props before it. */
export type Shape = (value: number, others: Record<string, number>) => Matrix;

export type ShapeFunction = 'rotate' | 'scale' | 'rotateX' | 'rotateY' | 'skewX';

export const sine = (degrees = 0): number => Math.sin((degrees * Math.PI) / 180);
export const cosine = (degrees = 0): number => sine(degrees + 90);

export const SHAPES: Partial<Record<string, Shape>> = {
  rotate: (angle) => [cosine(angle), sine(angle), -sine(angle), cosine(angle)],
  scale: (by) => [by, 0, 0, by],
  rotateX: (angle) => [1, 0, 0, cosine(angle)],
  // Together with `rotateX` it also slants the element.
  rotateY: (angle, { rotateX }) => [
    cosine(angle),
    (sine(angle) * sine(rotateX)) / cosine(rotateX),
    0,
    1,
  ],
  skewX: (angle) => [1, 0, sine(angle) / cosine(angle), 1],
} satisfies Record<ShapeFunction, Shape>;
