import {
  BlobReader,
  BlobWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { Problem, quoted, refuseOversized } from './problem.js';

/** Far more than any scene or pack of art has, and few enough to list at once. */
const MAX_ENTRIES = 10_000;

export interface Unzipped {
  path: string;
  /** Unset where the bytes do not match the zip's checksum. */
  content?: Blob;
}

/** The files of a zip. Their stated sizes are added up before any is unpacked. */
export async function unzip(zip: Blob, name: string): Promise<Unzipped[]> {
  const what = quoted(name);
  refuseOversized(zip.size, what);
  // No path is ever written to a disk, so any may pass.
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  const files = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.directory && !entry.filename.endsWith('\\')) files.push(entry);
      if (files.length > MAX_ENTRIES) break;
    }
  } catch (cause) {
    throw new Problem(`${what} is damaged or cut short.`, { cause });
  }
  if (files.length > MAX_ENTRIES) throw new Problem(`${what} has over ${MAX_ENTRIES} files.`);
  refuseOversized(
    files.reduce((sum, file) => sum + Math.max(file.uncompressedSize, file.compressedSize), 0),
    `Unpacked, ${what}`,
  );
  if (files.some(({ encrypted }) => encrypted)) {
    throw new Problem(`${what} has a password. Unpack it, and add the folder.`);
  }
  // Stored, Deflate and Deflate64.
  if (files.some(({ compressionMethod }) => ![0, 8, 9].includes(compressionMethod))) {
    throw new Problem(
      `${what} is compressed in a way that the editor cannot read. Unpack it, and add the folder.`,
    );
  }

  const unzipped: Unzipped[] = [];
  for (const file of files) {
    const content = await file.getData(new BlobWriter()).catch(() => undefined);
    unzipped.push({ path: file.filename, content });
  }
  return unzipped;
}

export async function zip(files: [path: string, content: Blob | string][]): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'), {
    useWebWorkers: false,
    dataDescriptor: false,
  });
  for (const [path, content] of files) {
    // Images and videos are compressed already.
    const level = typeof content === 'string' ? 6 : 0;
    await writer.add(path, new BlobReader(new Blob([content])), { level });
  }
  return writer.close();
}
