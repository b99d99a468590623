import { evenDepth } from '../model/edits.js';
import { Problem, quoted, refuseOversized } from '../model/problem.js';
import { createLayer, MAX_LAYERS, type Asset } from '../model/scene.js';
import type { Arrangement } from './arrange.js';
import type { Entry } from './gather.js';
import { isVideo, readPicture, readVideo } from './media.js';
import { arrangePainting, type Painting } from './painting.js';
import { createReport } from './report.js';
import type { Picture } from './roles.js';
import { arrangeFolders } from './sets.js';
import { isSvg } from './svg-document.js';
import { readSvgGroups } from './svg-groups.js';

export interface Progress {
  name: string;
  /** From 0 to 1. */
  share: number;
}

export interface Imported {
  /** The folder, zip or layered file that it came as. */
  name?: string;
  arrangements: Arrangement[];
  /** What was left out, and why. */
  notes: string[];
  /** The names of the licences and the like that came with the art. */
  papers: string[];
}

/** A folder may hold licences and the like beside its art, but not a whole disk. */
const MAX_FILES = 2 * MAX_LAYERS;

const isPaper = ({ file }: Entry) =>
  /\.(txt|md|rtf|pdf|html?|url|webloc)$|^(licen[cs]e|readme|credits)$/i.test(file.name);
const isPsd = ({ file }: Entry) => /\.ps[db]$/i.test(file.name);

function refuseTooMuch(entries: Entry[]): void {
  refuseOversized(
    entries.reduce((sum, { file }) => sum + file.size, 0),
    'This import',
  );
  if (entries.length > MAX_FILES) {
    throw new Problem(`This import has ${entries.length} files, and the limit is ${MAX_FILES}.`);
  }
}

/** Reads files as they are, for a layer that exists already. */
export async function readAssets(entries: Entry[], asVideo: boolean) {
  const report = createReport();
  refuseTooMuch(entries);
  const read = asVideo ? readVideo : async (file: File) => (await readPicture(file)).asset;
  const assets: Asset[] = [];
  for (const entry of entries) assets.push(...(await report.attempt(entry, read)));
  return { assets, notes: report.finish() };
}

/** Reads art that has been unpacked, and arranges it. */
export async function importFiles(
  entries: Entry[],
  onProgress: (progress: Progress) => void,
): Promise<Imported> {
  const { attempt, notes, finish } = createReport();
  async function show(name: string, share: number): Promise<void> {
    onProgress({ name, share });
    // Lets the browser paint it. A timer would crawl while the tab is hidden.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  }

  refuseTooMuch(entries);

  const pictures = new Map<string, Picture[]>();
  const videos: Asset[] = [];
  const paintings: Painting[] = [];
  const sources = entries.filter(isPsd);
  const loose = entries.filter((entry) => !isPsd(entry) && !isPaper(entry));
  for (const [index, entry] of loose.entries()) {
    await show(entry.file.name, index / entries.length);
    if (isVideo(entry.file)) {
      videos.push(...(await attempt(entry, readVideo)));
      continue;
    }
    const folder = entry.folders.join('/').replace(/\.zip(?=\/|$)/gi, '');
    for (const picture of await attempt(entry, readPicture))
      pictures.set(folder, [...(pictures.get(folder) ?? []), picture]);
  }
  const pictureCount = [...pictures.values()].flat().length;
  // An SVG that comes alone may be a whole painting. Among other pictures it is one of the layers.
  const svg = pictureCount === 1 && loose.find(({ file }) => isSvg(file));
  const [groups] = svg ? await attempt(svg, readSvgGroups) : [];
  if (groups) paintings.push(groups);

  for (const [index, source] of sources.entries()) {
    if (source.folders.length && pictureCount > 2) {
      notes.push(
        `Left out ${quoted(source.file.name)}, since images came with it. Add it alone to use its layers.`,
      );
      continue;
    }
    const { readPsdLayers } = await import('./psd/read.js');
    const onLayer = (share: number) =>
      show(source.file.name, (loose.length + index + share) / entries.length);
    paintings.push(...(await attempt(source, (file) => readPsdLayers(file, onLayer))));
  }

  notes.push(...paintings.flatMap(({ note }) => note ?? []));
  const set = pictures.size && !groups ? arrangeFolders(pictures) : undefined;
  notes.push(...(set?.notes ?? []));
  const videoLayers = videos.map((video, index) =>
    createLayer('Video', { depth: evenDepth(index, videos.length) }, [video]),
  );

  const painted =
    paintings.length === 1 ? (svg || sources[0])?.file.name.replace(/\.\w+$/, '') : undefined;
  return {
    name: painted ?? entries[0]?.folders[0]?.replace(/\.zip$/i, ''),
    arrangements: [
      ...(videos.length ? [{ layers: videoLayers }] : []),
      ...paintings.map(arrangePainting),
      ...(set ? [set.arrangement] : []),
    ],
    notes: finish(),
    papers: entries.filter(isPaper).map(({ file }) => file.name),
  };
}
