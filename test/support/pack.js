import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** The path of the packed package: the one in PACKED, as `.ci/run` makes, or a new one in `folder`. */
export function pack(folder) {
  if (process.env.PACKED) return process.env.PACKED;
  const output = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder]);
  return join(folder, String(output).trim().split('\n').at(-1));
}
