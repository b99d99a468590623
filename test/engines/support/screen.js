import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * A virtual X screen. Firefox's and WebKit's own screenshots paint the page afresh, without the
 * compositor, so their pixels are read from the screen instead.
 */
export async function openScreen() {
  const folder = mkdtempSync(join(tmpdir(), 'rps-screen-'));
  const options = '-displayfd 1 -nolisten tcp -nocursor -screen 0 1400x1100x24 -fbdir'.split(' ');
  const server = spawn('Xvfb', [...options, folder], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(server.stdout, 'data');

  return {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}`, WAYLAND_DISPLAY: '' },
    /** A rectangle of the screen, as RGBA. */
    capture({ x, y, width, height }) {
      // The XWD format: a header, a colour table, then rows of BGRX.
      const dump = readFileSync(join(folder, 'Xvfb_screen0'));
      const start = dump.readUInt32BE(0) + dump.readUInt32BE(76) * 12;
      const rowBytes = dump.readUInt32BE(48);
      const data = Buffer.alloc(width * height * 4);
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          const bgr = dump.readUInt32LE(start + (y + row) * rowBytes + (x + column) * 4);
          data.writeUInt32BE(((bgr << 8) | 255) >>> 0, (row * width + column) * 4);
        }
      }
      return { width, height, data };
    },
    async close() {
      server.kill();
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
