import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './aliases.js';

/** The released commit, which comparisons and the benchmark run beside. */
export const RELEASE = 'cb5fefa';

/** Unpacks a commit into a folder that has this checkout's packages, and lasts as long as the process. */
export function checkOut(commit) {
  const archive = execFileSync('git', ['archive', '--end-of-options', commit], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  const folder = mkdtempSync(join(tmpdir(), 'rps-commit-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}
