import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, times } from '../toolkit/markup.js';

const WIDTH = 4800;
const LAMPS = 4;
const HEIGHT = 400;
const GROUND = 372;

/** Each stands on the origin. */
const LAMP =
  'M-13 0v-9l5-5 2-52 3-8 1-168-7-7h18l-7 7 1 168 3 8 2 52 5 5V0zM-17-286l13-13h2v-9h4v9h2l13 13zM-15-286l6 38h3l-6-38zM15-286l-6 38H6l6-38zM-1-286h2v38h-2zM-20-226h40v3h-40z';
const BENCH = 'M-62-56H62v7H-62zM-62-45H62v7H-62zM-66-32H66v8H-66zM-54-56h5V0h-5zM49-56h5V0h-5z';
const COUPLE =
  'M-38-30l2-36q1-10 13-13v-4a10 11 0 1 1 10 0v4q9 2 13 7l3-2q-7-7-3-17a10 10 0 0 1 19 6q0 8 4 13 7 3 7 11l1 31zM-29-26h8V0h-9zM-15-26h8V0h-9zM7-26h6L12 0H7zM16-26h6L18 0h-5z';

/** A waterside railing with street lamps and a bench, for the front of the city scene. */
export function drawPromenade(color: string, light: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['promenade'],
    colors: { color, light },
    draw({ color, light }) {
      const across = (y: number) => `M-9 ${y}H${WIDTH + 9}`;
      const lamp = `<g id="@l"><circle cy="-268" r="102" fill="url(#@g)"/><path fill="${light}" d="M-14-286h28l-6 38H-8z"/><path d="${LAMP}"/></g>`;
      return (
        radialGradient('g', [
          [0.08, light, 0.6],
          [0.3, light, 0.2],
          [0.6, light, 0.05],
          [1, light, 0],
        ]) +
        `<defs>${lamp}</defs>` +
        // Dashes of a very wide stroke make the bars and the posts.
        `<g stroke="${color}"><path stroke-width="50" stroke-dasharray="2 13" d="M7 ${GROUND - 25}H${WIDTH}"/><path stroke-width="68" stroke-dasharray="8 142" d="M34 ${GROUND - 34}H${WIDTH}"/>` +
        `<path stroke-width="4" d="${across(GROUND - 61)}"/><path stroke-width="2" d="${across(GROUND - 50)}${across(GROUND - 10)}"/></g>` +
        `<g fill="${color}"><path d="${across(GROUND - 1)}V${HEIGHT + 9}H-9z"/><g transform="translate(112 ${GROUND})">` +
        times(LAMPS, (index) => `<use href="#@l" x="${(index * WIDTH) / LAMPS}"/>`).join('') +
        `<use href="#@b" x="2250"/><g transform="translate(152)"><path id="@b" d="${BENCH}"/><path d="${COUPLE}"/></g></g></g>`
      );
    },
  });
}
