import type { Artwork } from './artwork.js';
import { mix } from './color.js';
import { radialGradient, shapeGradient, tileGradient, times, whole } from './markup.js';
import { createRandom } from './random.js';

const WATER = { width: 2400, height: 200 };
const BRIDGE = { width: 1500, height: 400 };
const DECK = 268;

/** Still water under a city, with its lights drawn out into broken columns. */
export function drawHarbor(seed: number, glow: string, deep: string, light: string): Artwork {
  const random = createRandom('harbor', seed);
  const columns = times(3, (index) => {
    const ripples = times(17, (row) => {
      const length = random(6, 30) + row * random(0, 1.5);
      return whole`M${random(-6, 6) - length / 2} ${4 + row * (5 + row * 0.3)}q${length / 2} ${3 + row / 5} ${length} 0z`;
    });
    return `<path id="@c${index}" d="${ripples.join('')}"/>`;
  });
  const lights = times(44, (index) => {
    const x = 40 + ((index + random()) * (WATER.width - 80)) / 44;
    return whole`<use href="#@c${index % 3}" fill="url(#@${random() < 0.6 ? 'l' : 'g'})" transform="matrix(1 0 0 .${random(30, 99)} ${x} 2)"/>`;
  });
  const sheet = `M-9 0H${WATER.width + 9}`;
  return {
    ...WATER,
    markup:
      tileGradient('w', 0, WATER.height, [
        [0, mix(glow, deep, 0.45)],
        [0.45, mix(glow, deep, 0.82)],
        [1, deep],
      ]) +
      shapeGradient('l', [
        [0, light, 0.85],
        [1, light, 0.05],
      ]) +
      shapeGradient('g', [
        [0, glow],
        [1, glow, 0.1],
      ]) +
      `<defs>${columns.join('')}</defs><path fill="url(#@w)" d="${sheet}v${WATER.height + 9}H-9z"/>${lights.join('')}<path fill="${deep}" d="${sheet}v3H-9z"/>`,
  };
}

/** One span of a suspension bridge, strung with lamps. */
export function drawBridge(color: string, light: string): Artwork {
  const { width, height } = BRIDGE;
  const tower = 250;
  const cableAt = (x: number) => {
    const along = ((x - tower + width) % width) / width;
    return 30 + 4 * along * (1 - along) * 220;
  };
  const hangers = times(width / 30, (index) => 25 + index * 30);
  const hanger = (x: number) => whole`M${x} ${cableAt(x)}V${DECK}`;
  const lamp = (x: number) => whole`${x} ${cableAt(x)}`;
  return {
    ...BRIDGE,
    markup:
      radialGradient('g', [
        [0.16, light],
        [0.24, light, 0.3],
        [1, light, 0],
      ]) +
      '<marker id="@l" overflow="visible"><circle r="11" fill="url(#@g)"/></marker>' +
      `<g fill="none" stroke="${color}"><path stroke-width="4" d="M${tower - width} 30q${width / 2} 440 ${width} 0 ${width / 2} 440 ${width} 0"/>` +
      `<path stroke-width="1.5" d="${hangers.map(hanger).join('')}M-9 ${DECK - 6}H${width + 9}"/>` +
      `<path stroke-width="2" d="M0 ${DECK + 8}l${'15 14 15-14 '.repeat(width / 30)}M-9 ${DECK + 22}H${width + 9}"/></g>` +
      `<path fill="${color}" fill-rule="evenodd" d="M${tower - 19} 16h8v7h22v-7h8l7 ${height - 46}h12v39h-76v-39h12zm11 24v42h16v-42zm-1 56v58h18v-58zm-1 72v84h20v-84zm-1 136v60h22v-60z"/>` +
      `<path fill="${color}" d="M-9 ${DECK}H${width + 9}v9H-9z"/>` +
      `<path fill="none" marker-mid="url(#@l)" d="M0 0 ${[-5, ...hangers].map(lamp).join(' ')}z"/>`,
  };
}
