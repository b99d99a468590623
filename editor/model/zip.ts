import { unzipSync, zipSync } from 'fflate';
import { quoted, refuseOversized } from './problem.js';

export type Bytes = Uint8Array<ArrayBuffer>;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** The files of a zip, by path. Their stated sizes are added up before any is unpacked. */
export async function unzip(zip: Blob, name: string): Promise<Record<string, Bytes>> {
  refuseOversized(zip.size, quoted(name));
  const bytes = await bytesOf(zip);
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize, size }) {
      total += Math.max(originalSize, size);
      return false;
    },
  });
  refuseOversized(total, `Unpacked, ${quoted(name)}`);
  return unzipSync(bytes, {
    filter: (file) => !/[/\\]$/.test(file.name),
    // macOS writes UTF-8 names without saying so.
    filenameDecoder: (path) => new TextDecoder().decode(path),
  }) as Record<string, Bytes>;
}

export async function zip(files: [path: string, content: Blob | string][]): Promise<Blob> {
  const entries = await Promise.all(
    files.map(async ([path, content]) => {
      // Images and videos are compressed already.
      const level = typeof content === 'string' ? 6 : 0;
      return [path, [await bytesOf(new Blob([content])), { level }]];
    }),
  );
  return new Blob([zipSync(Object.fromEntries(entries)) as Bytes], { type: 'application/zip' });
}
