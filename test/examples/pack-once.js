import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packs the package before the test files start, and names the tarball in PACKED. */
export default function packOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'rps-packed-'));
  const output = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder]);
  process.env.PACKED = join(folder, String(output).trim().split('\n').at(-1));
  return () => rmSync(folder, { recursive: true });
}
