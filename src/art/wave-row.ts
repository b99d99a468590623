import { polygon, times, whole, type Point } from './markup.js';
import { createRandom, type Random } from './random.js';

export const SEA_WIDTH = 4000;
const LOBES = 8;

/** A wave's two sides: how long each is, and how far below the crest it ends. */
type Slopes = Record<'back' | 'face' | 'rise' | 'fall', number>;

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

/** Foam over a crest: its top follows the surface, and its hem hangs in uneven scallops. */
function whitecap(random: Random, [x, y]: Point, { back, face, rise, fall }: Slopes): string {
  // From -1 at the trough behind, over the crest, to 1 at the trough in front.
  const surface = (t: number): Point =>
    t < 0
      ? [x - along(-t, back * 0.16, back * 0.4, back), y + along(-t, 0, rise, rise)]
      : [x + along(t, face * 0.2, face * 0.3, face), y + along(t, 0, fall, fall)];
  const [from, to] = [random(-0.8, -0.6), random(0.55, 0.75)];
  const at = (share: number) => surface(from + (to - from) * share);
  const depth = rise * random(0.14, 0.24);
  let pen = at(1);
  const hem = times(LOBES, (lobe) => {
    const share = lobe < LOBES - 1 ? 1 - (lobe + random(0.7, 1.3)) / LOBES : 0;
    const [nextX, nextY] = at(share);
    const hang = 4 * share * (1 - share) * depth * random(0.5, 1.1);
    const [lastX, lastY] = pen;
    pen = [nextX, nextY + hang];
    const [across, down] = [
      Math.round(nextX) - Math.round(lastX),
      Math.round(pen[1]) - Math.round(lastY),
    ];
    return whole`q${across / 2} ${down / 2 + hang * 0.8 + 1} ${across} ${down}`;
  });
  const top = times(10, (index): Point => {
    const [topX, topY] = at(index / 9);
    return [topX, topY - (index % 9 ? 1 : 0)];
  });
  return polygon(top).replace('z', hem.join(''));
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
      row.foam += whitecap(lace, [x + back, crest], { back, face, rise, fall });
    }
  }
  return row;
}
