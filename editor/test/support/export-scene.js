import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { exportZip } from '../../code/export-zip.js';
import { createLayer, createScene } from '../../model/scene.js';
import { svg } from './art-sets.js';

const NAMES = [
  'sky@2x.svg',
  'far hills.svg',
  'Été, à 5h (1).SVG',
  'e\u0301clair 山.svg',
  'tree #2?.svg',
  `it's "100%" & more+=;$.svg`,
  'twin.svg',
  'Twin.svg',
  'no extension',
];

/** Each image is as many pixels wide as its place in the list, plus ten, so a page can tell them apart. */
export const EXPORTED_WIDTHS = NAMES.map((_, index) => 10 + index);

/** Exports a scene whose files have awkward names, and unpacks it into an app as its README says. */
export async function exportInto(app, sourceFolder) {
  const layers = NAMES.map((name, index) => {
    const size = { width: EXPORTED_WIDTHS[index], height: 10 };
    const blob = new Blob([svg(size.width, 10, '<circle cx="5" cy="5" r="4"/>')], {
      type: 'image/svg+xml',
    });
    const box = {
      fit: 'contain',
      artboard: true,
      left: 200 * index,
      top: 400,
      width: 180,
      height: 180,
    };
    return createLayer('Image', { ...box, y: [0, -40] }, [{ id: `${index}`, name, blob, ...size }]);
  });
  const headline = createLayer('Headline', { text: 'Exported <b>{&}</b>', align: 'top' });
  const props = {
    base: 'BrandGlow',
    brand: '#0d9488',
    darkTime: 'night',
    height: '100svh',
    persist: true,
  };
  const zip = await exportZip(createScene('My scene #1', props, [...layers, headline]));

  for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())))) {
    const target = join(app, path.startsWith('public/') ? '' : sourceFolder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes);
  }
}
