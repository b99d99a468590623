import { quoted, refuseOversized, type Problem } from '../model/problem.js';
import { unzip } from '../model/zip.js';
import { isClutter, type Entry } from './gather.js';

/** A zip can hold itself, so the search stops this far in. */
const MAX_NESTING = 4;

/** By its first bytes, as people rename files. One that only has the name is a damaged zip. */
async function isZip(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 4)
    .text()
    .catch(() => '');
  return start === 'PK\x03\x04' || /\.(zip|parallax)$/i.test(file.name);
}

async function entriesOf({ file, folders }: Entry): Promise<Entry[]> {
  return (await unzip(file, file.name)).map(({ path, content }) => {
    // Some Windows programs write backslashes, and tar-like tools start with "./".
    const parts = path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
    return {
      file: new File(content ? [content] : [], parts.at(-1) ?? ''),
      folders: [...folders, file.name, ...parts.slice(0, -1)],
      isDamaged: !content,
    };
  });
}

/** The files without clutter, with each zip replaced by what it holds. A zip that cannot be read gives a note. */
export async function unpack(given: Entry[]): Promise<{ entries: Entry[]; notes: string[] }> {
  const entries: Entry[] = [];
  const notes: string[] = [];
  let bytes = 0;

  async function take(all: Entry[], depth: number): Promise<void> {
    const found = all.filter((entry) => !isClutter(entry));
    bytes += found.reduce((sum, { file }) => sum + file.size, 0);
    refuseOversized(bytes, 'This import');
    for (const entry of found) {
      const { file } = entry;
      if (!(await isZip(file))) entries.push(entry);
      else if (depth === MAX_NESTING)
        notes.push(`${quoted(file.name)} is inside too many other zips.`);
      else {
        const inside = await entriesOf(entry).catch(
          (problem: Problem) => void notes.push(problem.message),
        );
        bytes -= file.size;
        await take(inside ?? [], depth + 1);
      }
    }
  }
  await take(given, 0);
  return { entries, notes };
}
