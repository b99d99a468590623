import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack } from '../support/pack.js';

/** Packs the package before the test files start, and names the tarball in PACKED. */
export default function packOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'rps-packed-'));
  process.env.PACKED = pack(folder);
  return () => rmSync(folder, { recursive: true });
}
