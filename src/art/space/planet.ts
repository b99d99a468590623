import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, ratio, stops, times, whole } from '../toolkit/markup.js';
import { createRandom, type Random } from '../toolkit/random.js';

type PlanetColors = Record<'lit' | 'body' | 'night' | 'ring' | 'air', string>;

/** A ball of radius 100 that is lit from the upper left, with `surface` on it. */
const ball = (surface: string) =>
  `<circle r="116" fill="url(#@a)"/><circle r="100" fill="url(#@b)"/><g clip-path="url(#@c)">${surface}</g><circle r="100.4" fill="url(#@n)"/>`;

function belts(random: Random, { lit, body }: PlanetColors): string {
  let y = -112;
  return times(15, (index) => {
    y += random(7, 18);
    return whole`<path fill="none" stroke="${index % 2 ? lit : body}" stroke-width="${random(2, 11)}" opacity="${ratio(random(0.15, 0.45))}" d="M-110 ${y}Q0 ${y + 38} 110 ${y}"/>`;
  }).join('');
}

function craters(random: Random, { night }: PlanetColors): string {
  return times(
    9,
    () =>
      whole`<circle cx="${random(-80, 60)}" cy="${random(-80, 60)}" r="${random(6, 22)}" fill="${night}" opacity=".16"/>`,
  ).join('');
}

/** The half of the rings that lies behind the planet (−1) or before it (1). */
const ringHalf = (side: number) =>
  `<path fill="url(#@r)" transform="scale(1 ${side * 0.24})" d="M-220 0A220 220 0 0 0 220 0z"/>`;

/** A ringed giant and two moons. Like the sky it is fluid, so they are in view at any width. */
export function drawPlanets(seed: number, colors: PlanetColors): Artwork {
  return createArtwork({
    width: 1600,
    height: 560,
    fluid: true,
    shape: ['planets', seed],
    colors,
    draw(colors) {
      const { lit, body, night, ring, air } = colors;
      const random = createRandom('planets', seed);
      const tilt = random(-24, -10);
      const gaps = times(
        16,
        (index) =>
          [
            0.6 + index * 0.025,
            // The darker bands are what shows against a pale sky.
            index % 3 === 1 ? body : ring,
            index === 9 ? 0.04 : random(0.5, 0.95) - index * 0.018,
          ] as const,
      );
      const place = (x: number, y: number, size: number, markup: string) =>
        `<svg x="${ratio(x - size)}%" y="${ratio(y - size / 2)}%" width="${ratio(size * 2)}%" height="${ratio(size)}%" viewBox="-210 -100 420 200" overflow="visible">${markup}</svg>`;
      const giant = whole`<g transform="rotate(${tilt})">${ringHalf(-1)}${ball(`${belts(random, colors)}<path fill="none" stroke="${night}" stroke-width="13" opacity=".4" d="M-110 24Q0 66 110 24"/>`)}${ringHalf(1)}</g>`;
      return (
        `<radialGradient id="@b" cx=".28" cy=".2" r=".8">${stops([
          [0, lit],
          [0.7, body],
        ])}</radialGradient>` +
        `<radialGradient id="@n" cx=".3" cy=".2" r=".85">${stops([
          [0.3, night, 0],
          [0.6, night, 0.45],
          [0.85, night, 0.92],
        ])}</radialGradient>` +
        `<radialGradient id="@r" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="220">${stops([[0.58, ring, 0], ...gaps, [1, ring, 0]])}</radialGradient>` +
        radialGradient('a', [
          [0.85, air, 0.45],
          [0.9, air, 0.14],
          [1, air, 0],
        ]) +
        '<clipPath id="@c"><circle r="100"/></clipPath>' +
        place(random(12, 22), random(30, 48), 13, ball(craters(random, colors))) +
        place(random(30, 38), random(16, 26), 4.5, ball('')) +
        place(random(70, 75), 53, 68, giant)
      );
    },
  });
}
