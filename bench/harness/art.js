import { PNG } from 'pngjs';
import sharp from 'sharp';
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
  /** A gradient with a mark in its middle. */
  photos: (index) =>
    paint({ width: 600, height: 500 }, (x, y) => {
      const isMark = Math.abs(x - 300) <= 5 && Math.abs(y - 250) <= 5;
      return isMark ? [...markColor(index), 255] : [x / 4, y / 3, 90 + index * 20, 255];
    }),
  tiles: (index) => paint({ width: 160, height: 160 }, (x, y) => [x, y, (index * 37) % 256, 255]),
};

/** A JPEG with as much detail as a photo, so that it takes as long to arrive. */
export function photograph() {
  const detail = (x, y) => 128 + 60 * Math.sin(x / 9 + Math.sin(y / 13) * 4) * Math.cos(y / 7);
  const png = paint({ width: 1280, height: 720 }, (x, y) => [x / 8, detail(x, y), y / 4, 255]);
  return sharp(png).jpeg().toBuffer();
}
