import { listed, Problem } from '../model/problem.js';
import type { Entry } from './gather.js';

/** What every browser shows. A file of such a name that fails is at fault itself. */
const COMMON_FORMAT = /\.(a?png|jpe?g|webp|avif|gif|svg|ps[db])$/i;

/** Why a file could not be read, as the end of a sentence. */
function causeOf({ file, isDamaged }: Entry): string {
  if (isDamaged) return 'damaged inside the zip. Download or zip the art again.';
  if (!file.size) return 'empty.';
  if (COMMON_FORMAT.test(file.name))
    return 'damaged or cut short. Export or download the art again.';
  if (/\.(mp4|m4v|mov|webm)$/i.test(file.name))
    return 'damaged, or in a codec that this browser cannot play. Export H.264 or VP9.';
  return 'not in a format that this browser can show. Use PNG, JPEG, WebP, AVIF, GIF, SVG, PSD, MP4 or WebM.';
}

/** Runs readers, and keeps a note of each file that one fails on, so that the rest still come in. */
export function createReport() {
  const notes: string[] = [];
  const unreadable: Entry[] = [];

  async function attempt<T>(entry: Entry, read: (file: File) => Promise<T>): Promise<T[]> {
    try {
      return [await read(entry.file)];
    } catch (error) {
      if (error instanceof Problem) notes.push(error.message);
      else unreadable.push(entry);
      return [];
    }
  }

  function finish(): string[] {
    const leftOut = [...new Set(unreadable.map(causeOf))].map((cause) => {
      const names = unreadable
        .filter((entry) => causeOf(entry) === cause)
        .map(({ file }) => file.name);
      return `Left out ${listed(names)}, which ${names.length > 1 ? 'are' : 'is'} ${cause}`;
    });
    return [...leftOut, ...notes];
  }

  return { attempt, notes, finish };
}
