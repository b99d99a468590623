import type { Artwork } from './artwork.js';

/** A closed shape ends where it began, so the next one can start with a step from there. */
function stepFromShapeToShape(path: string): string {
  let last: [x: number, y: number] | undefined;
  return path.replace(/(z?)(?:M(-?\d+) (-?\d+)(?=[a-zA-Z])|[Mm])/g, (move, close, x, y) => {
    const from = last;
    last = x === undefined ? undefined : [Number(x), Number(y)];
    return close && from && last ? `zm${last[0] - from[0]} ${last[1] - from[1]}` : move;
  });
}

/** The same picture in fewer gzipped bytes, for art that is many small shapes in a row. */
export function withRelativeMoves(art: Artwork): Artwork {
  return {
    ...art,
    draw: (colors) => art.draw(colors).replace(/ d="[^"]*"/g, stepFromShapeToShape),
  };
}
