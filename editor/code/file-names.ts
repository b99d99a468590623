import type { Asset } from '../model/scene.js';

/** Lower-case letters, digits and hyphens, for a folder or a download. */
export function slugOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'scene'
  );
}

/**
 * A file keeps its name, less what Windows forbids in one and what Vite or Next.js cannot serve.
 * Servers go by the extension, and a browser shows an SVG only if it is served as one.
 */
function servableName({ name, blob }: Asset): [stem: string, extension: string] {
  const allowed = name
    .normalize()
    .replace(/[\p{C}<>:"/\\|?*#%]+/gu, '-')
    .replace(/\.{2,}/g, '.');
  // Next.js finds a path with escapes or one with these characters, but not one with both.
  const clean = encodeURI(allowed) === allowed ? allowed : allowed.replace(/[@,&+=;$]/g, '-');
  const [, stem, own = ''] =
    /^(.*?)(\.(?:a?png|jpe?g|webp|avif|gif|bmp|ico|svg|mp4|m4v|webm|mov))?$/is.exec(clean)!;
  const extension =
    blob.type === 'image/svg+xml' && own.toLowerCase() !== '.svg' ? '.svg' : own || '.png';
  return [
    Array.from(stem!.replace(/^[.\s]+|[.\s]+$/g, ''))
      .slice(0, 80)
      .join('') || 'image',
    extension,
  ];
}

/** A name for each asset's file, by its id. No two differ only in case, as they would clash on disk. */
export function fileNamesOf(assets: Asset[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    assets.map((asset) => {
      const [stem, extension] = servableName(asset);
      let name = stem + extension;
      for (let copy = 2; taken.has(name.toLowerCase()); copy++)
        name = `${stem}-${copy}${extension}`;
      taken.add(name.toLowerCase());
      return [asset.id, name];
    }),
  );
}
