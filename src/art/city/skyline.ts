import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { BAY, shapeBuilding, type Building } from './building.js';
import { mix } from '../toolkit/color.js';
import { rollingCurve } from '../toolkit/curve.js';
import { tileGradient } from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom, randomInteger } from '../toolkit/random.js';

export interface SkylineOptions {
  /** Any number. The same seed always gives the same city. Default 1. */
  seed?: number;
  /** The buildings: any CSS colour. Default a night blue. */
  color?: string;
  /** The glow of the streets, which the lower floors fade into. Default: `color`, lightened. */
  haze?: string;
  /** Lit windows. Default a warm yellow. */
  light?: string;
  /** How many windows are lit, from 0 (a plain silhouette) to 1. Default 0.5. */
  windows?: number;
  /** From 0 (a low town) to 1 (crowded with towers). Default 0.5. */
  towers?: number;
}

const WIDTH = 3800;
const HEIGHT = 500;

export function drawSkyline(options: SkylineOptions = {}): Artwork {
  const color = colorOr(options.color, '#0e1232');
  const haze = colorOr(options.haze, mix(color, '#8a5ccc', 0.28));
  const light = colorOr(options.light, '#ffd68a');
  const windows = fractionOr(options.windows, 0.5);
  const towers = fractionOr(options.towers, 0.5);

  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['skyline', options.seed, windows, towers],
    colors: { color, haze, light, sideColor: mix(color, haze, 0.3) },
    draw({ color, haze, light, sideColor }) {
      const random = createRandom('skyline', options.seed);
      const districts = rollingCurve(random, WIDTH, 5, random(150, 400));

      const buildings: Building[] = [];
      let wasTower = false;
      for (let x = 4; x < WIDTH - 50;) {
        const downtown = 0.5 + districts(x) / 2;
        const isTower: boolean = random() < towers * (0.25 + downtown) * (wasTower ? 0.35 : 1);
        const wanted = isTower ? randomInteger(random, 5, 9) : randomInteger(random, 4, 11);
        const bays = Math.min(wanted, Math.floor((WIDTH - x - 22) / BAY));
        const height = isTower
          ? random(255, 320) + downtown * random(0, 95)
          : random(85, 160) + downtown * random(10, 90);
        const building = shapeBuilding(
          random,
          { x, bays, top: Math.round(HEIGHT - height), ground: HEIGHT },
          windows,
        );
        buildings.push(building);
        x += building.width + (random() < 0.35 ? randomInteger(random, 4, 10) : -1);
        wasTower = isTower;
      }

      const all = (part: (building: Building) => string) => buildings.map(part).join('');
      return (
        tileGradient('w', 150, HEIGHT, [
          [0, color],
          [1, haze],
        ]) +
        tileGradient('s', 150, HEIGHT, [
          [0, sideColor],
          [1, haze],
        ]) +
        `<path fill="url(#@w)" d="M-9 ${HEIGHT - 70}H${WIDTH + 9}v79H-9z"/>` +
        `<path fill="url(#@w)" d="${all((building) => building.walls)}"/>` +
        (windows
          ? `<path fill="url(#@s)" d="${all((building) => building.side)}"/>` +
            `<g fill="none" stroke="${light}" stroke-width="5" stroke-dasharray="4 3"><path d="${all((building) => building.windows[0])}"/><path opacity=".35" d="${all((building) => building.windows[1])}"/></g>` +
            `<path stroke="#ff6b6b" stroke-width="4" stroke-linecap="round" d="${all((building) => building.beacon)}"/>`
          : '')
      );
    },
  });
}
