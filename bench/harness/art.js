import { PNG } from 'pngjs';
import { markColor, TILE } from '../pages/scene.js';

const CLEAR = [0, 0, 0, 0];

function paint({ width, height }, colorAt) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) png.data.set(colorAt(x, y), (y * width + x) * 4);
  }
  return PNG.sync.write(png);
}

/** PNG files by folder, each made from its number. */
export const ART = {
  hills: (index) =>
    paint(TILE, (x, y) => {
      const ridge = 12 + 10 * Math.sin((x / TILE.width) * Math.PI * 2 * (2 + (index % 4)) + index);
      return y > ridge ? [30, 90 + (index % 8) * 12, 120, 255] : CLEAR;
    }),
  /** Clear but for one square, so that no layer hides another's from the pixel check. */
  marks: (index) =>
    paint(TILE, (x, y) => {
      const isMark = Math.abs(x - 40 - index * 9) <= 2 && Math.abs(y - 20) <= 2;
      return isMark ? [...markColor(index), 255] : CLEAR;
    }),
  tiles: (index) => paint({ width: 160, height: 160 }, (x, y) => [x, y, (index * 37) % 256, 255]),
};
