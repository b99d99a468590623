/** A file, and the folders that it came in. A zip counts as a folder. */
export interface Entry {
  file: File;
  folders: string[];
  /** Its bytes were damaged in the zip that it came in, and `file` is empty. */
  isDamaged?: boolean;
}

/** What operating systems leave in folders and zips. Nobody means to import it. */
const CLUTTER = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r)$/is;

export const isClutter = ({ file, folders }: Entry) =>
  [...folders, file.name].some((name) => CLUTTER.test(name));

export function fromPicker(files: Iterable<File>): Entry[] {
  return [...files].map((file) => ({
    file,
    folders: file.webkitRelativePath.split('/').slice(0, -1),
  }));
}

async function walk(entry: FileSystemEntry, folders: string[]): Promise<Entry[]> {
  if (CLUTTER.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve) =>
      // One that cannot be opened goes on empty, and is named with the other unreadable files.
      (entry as FileSystemFileEntry).file(resolve, () => resolve(new File([], entry.name))),
    );
    return [{ file, folders }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: Entry[] = [];
  for (;;) {
    // A reader gives a folder in batches.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!batch.length) return entries;
    for (const child of batch) entries.push(...(await walk(child, [...folders, entry.name])));
  }
}

/** What was dropped or pasted. Call it during the event, since the items go with it. */
export async function fromTransfer({ items }: DataTransfer): Promise<Entry[]> {
  const found = [...items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? walk(entry, []) : fromPicker([item.getAsFile()!]);
    });
  return (await Promise.all(found)).flat();
}
