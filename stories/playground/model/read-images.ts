import type { LocalImage } from './scene.js';

async function readImage(file: File): Promise<LocalImage | undefined> {
  const url = URL.createObjectURL(file);
  try {
    await Object.assign(new Image(), { src: url }).decode();
    return { name: file.name, url };
  } catch {
    URL.revokeObjectURL(url);
  }
}

/** A file is an image if the browser can show it, whatever its name says. */
export async function readImages(files: File[]) {
  const read = await Promise.all(files.map(readImage));
  return {
    images: read.filter((image) => image !== undefined),
    refused: files.filter((_, index) => !read[index]).map(({ name }) => name),
  };
}

export function explainRefusal(names: string[]): string {
  const shown = names.slice(0, 3).map((name) => `“${name}”`);
  if (names.length > 3) shown.push(`${names.length - 3} more`);
  const are = names.length === 1 ? 'is not an image' : 'are not images';
  return `${new Intl.ListFormat('en-GB').format(shown)} ${are} that this browser can show. Use PNG, JPEG, WebP, AVIF, GIF or SVG.`;
}
