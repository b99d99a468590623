import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { tileGradient, times, whole, wrapped } from '../toolkit/markup.js';
import { createRandom, type Random } from '../toolkit/random.js';

const WIDTH = 4800;
const HEIGHT = 400;
const FOOT = HEIGHT + 9;

/** Each face from its crest to its foot. */
type DuneColors = Record<'lit' | 'shade', [crest: string, foot: string]>;

/** A long lit slope from the left, and a shaded face behind a crest that winds towards the viewer. */
function dune(random: Random, top: number, span: number): (x: number) => string {
  const height = FOOT - top;
  const windward = span * random(1.25, 1.7);
  const lee = span * random(1, 1.35);
  const swing = span * random(0.16, 0.3);
  const bend = random(0.3, 0.42);
  const slip = whole`c${lee * 0.2} ${height * 0.08} ${lee * 0.4} ${height * 0.62} ${lee} ${height}`;
  const rise = whole`c${windward * 0.5} ${-height * 0.3} ${windward * 0.76} ${-height * 1.03} ${windward} ${-height}`;
  const crest = whole`c${swing * 0.55} ${height * bend * 0.4} ${-swing * 0.75} ${height * bend * 0.6} ${-swing * 0.4} ${height * bend}s${swing * 1.6} ${height * 0.26} ${swing * 1.1} ${height * 0.4}s${-swing} ${height * 0.16} ${-swing * 1.9} ${height * (0.6 - bend) + 9}`;
  return (x) =>
    whole`<path fill="url(#@l)" d="M${x - Math.round(windward)} ${FOOT}${rise}${slip}z"/>` +
    whole`<path fill="url(#@s)" d="M${x} ${top}${crest}H${x + lee}V${FOOT}H${x + lee}c${-lee * 0.6} ${-height * 0.38} ${-lee * 0.8} ${-height * 0.92} ${-lee} ${-height}"/>`;
}

/** A row of `count` dunes, lit from the left. */
export function drawDunes(seed: number, count: number, colors: DuneColors): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['dunes', seed, count],
    colors,
    draw({ lit, shade }) {
      const random = createRandom('dunes', seed);
      const span = WIDTH / count;
      const first = random(0.1, 0.6);
      const summits = times(count, (index) => ({
        x: ((index + first + random(-0.2, 0.2)) * span) % WIDTH,
        top: Math.round(index % 2 ? random(70, 140) : random(12, 70)),
      }));
      const dunes = summits
        .sort((a, b) => a.top - b.top)
        .map(({ x, top }) => wrapped(WIDTH, x, span * 1.7, dune(random, top, span)));
      const face = (id: string, [crest, foot]: [string, string]) =>
        tileGradient(id, 30, 340, [
          [0, crest],
          [1, foot],
        ]);
      return `${face('l', lit)}${face('s', shade)}<path fill="url(#@l)" d="M-9 262H${WIDTH + 9}V${FOOT}H-9z"/>${dunes.join('')}`;
    },
  });
}
