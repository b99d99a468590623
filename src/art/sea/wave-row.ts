import { times, whole, type Point } from '../toolkit/markup.js';
import { createRandom, randomInteger, type Random } from '../toolkit/random.js';

export const SEA_WIDTH = 4000;

interface Row {
  /** Path data along the surface. */
  surface: string;
  /** The backs of the waves, where light shines through. */
  backs: string;
  foam: string;
}

/** A point along a cubic curve that starts at the origin, on one axis. */
function along(t: number, first: number, second: number, end: number): number {
  return t * (3 * (1 - t) * ((1 - t) * first + t * second) + t * t * end);
}

/** Foam that a crest leaves on its back: slivers that follow the surface, ever lower and finer. */
function whitecap(random: Random, [x, y]: Point, back: number, rise: number): string {
  return times(randomInteger(random, 3, 5), (piece) => {
    // From 0 at the crest to 1 at the trough behind it.
    const from = piece && piece * 0.11 + random(0, 0.14);
    const span = piece ? random(0.14, 0.26) : random(0.42, 0.55);
    const sunk = piece && rise * (piece % 2 ? random(0.16, 0.22) : random(0.3, 0.42));
    const at = (t: number): Point => [
      x - along(t, back * 0.16, back * 0.4, back),
      y + along(t, 0, rise, rise) + sunk,
    ];
    const [start, middle, end] = [at(from), at(from + span / 2), at(from + span)];
    // The control point that takes a curve through the middle.
    const bendX = 2 * middle[0] - (start[0] + end[0]) / 2;
    const bendY = 2 * middle[1] - (start[1] + end[1]) / 2;
    const belly = 2 + (rise * 0.17) / (1 + piece * 0.7);
    return whole`M${start[0]} ${start[1]}q${bendX - start[0]} ${bendY - start[1]} ${end[0] - start[0]} ${end[1] - start[1]}q${bendX - end[0]} ${bendY + belly - end[1]} ${start[0] - end[0]} ${start[1] - end[1]}`;
  }).join('');
}

/** One row of waves from before the tile to past it. Each has a long back and a steeper face. */
export function drawRow(
  random: Random,
  level: number,
  length: number,
  height: number,
  foaminess: number,
): Row {
  const count = Math.round(SEA_WIDTH / length);
  const shift = random();
  const waves = times(count, (index) => ({
    x: Math.round(((index + shift + random(-0.22, 0.22)) * SEA_WIDTH) / count),
    trough: Math.round(level + height * random(0, 0.3)),
    crest: Math.round(level - height * random(0.45, 1)),
    lean: random(0.56, 0.68),
    foamSeed: random() < foaminess ? random() : undefined,
  }));
  const waveAt = (index: number) => {
    const wave = waves[(index + count) % count]!;
    return { ...wave, x: wave.x + Math.floor(index / count) * SEA_WIDTH };
  };

  const row: Row = { surface: `M${waveAt(-2).x} ${waveAt(-2).trough}`, backs: '', foam: '' };
  for (let index = -2; waveAt(index).x < SEA_WIDTH + 9; index++) {
    const { x, trough, crest, lean, foamSeed } = waveAt(index);
    const next = waveAt(index + 1);
    const back = Math.round((next.x - x) * lean);
    const face = next.x - x - back;
    const [rise, fall] = [trough - crest, next.trough - crest];
    const up = whole`c${back * 0.6} 0 ${back * 0.84} ${-rise} ${back} ${-rise}`;
    const down = whole`c${face * 0.2} 0 ${face * 0.3} ${fall} ${face} ${fall}`;
    row.surface += up + down;
    // Too low a wave shows no back.
    if (next.x < 0 || height < 6) continue;
    row.backs += whole`M${x} ${trough}${up}c${back * -0.12} ${rise * 0.5} ${back * -0.3} ${rise * 1.5} ${-back} ${rise}`;
    if (foamSeed !== undefined) {
      // Seeded by the wave, so that its copy across the wrap has the same foam.
      const lace = createRandom('foam', foamSeed);
      row.foam += whitecap(lace, [x + back, crest], back, rise);
    }
  }
  return row;
}
