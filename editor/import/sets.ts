import { listed, quoted } from '../model/problem.js';
import { nameOf } from '../model/scene.js';
import { arrange, type Arrangement } from './arrange.js';
import type { Picture } from './roles.js';

const byName = new Intl.Collator('en', { numeric: true }).compare;

const isWholePainting = (pictures: Picture[]) =>
  pictures.length > 2 && new Set(pictures.map(({ traits }) => traits.isOpaque)).size === 2;

/**
 * Arranges pictures, given by their folder. A pack often has several paintings, each in a folder with
 * its own back. Mixed, they would be nonsense, so the first is taken and the others are named.
 */
export function arrangeFolders(folders: Map<string, Picture[]>): {
  arrangement: Arrangement;
  notes: string[];
} {
  const paths = [...folders.keys()].sort(byName);
  const paintings = paths.filter((path) => isWholePainting(folders.get(path)!));
  const taken = paintings.length > 1 ? [paintings[0]!] : paths;
  const arrangement = arrange(taken.flatMap((path) => folders.get(path)!));

  const notes: string[] = [];
  const others = paths.filter((path) => !taken.includes(path));
  if (others.length) {
    notes.push(
      `This holds several scenes. ${quoted(taken[0]!)} came in; add the images of ${listed(others)} by themselves to use them.`,
    );
  }
  const spares = arrangement.layers.filter(({ hidden }) => hidden).map(nameOf);
  if (spares.length)
    notes.push(`Hid ${listed(spares)}, which would cover or double the other layers.`);
  return { arrangement, notes };
}
