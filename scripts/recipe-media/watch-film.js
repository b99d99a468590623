// Films the watch coming together, for the recipe of a scrubbed video. It needs ffmpeg on PATH.
// Run: node scripts/recipe-media/watch-film.js
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const [WIDTH, HEIGHT, FRAMES] = [1600, 900, 90];
const art = (name) => fileURLToPath(new URL(`../../stories/recipes/art/${name}`, import.meta.url));

/** From the lowest: how far above the case each part starts, and the degrees that it turns on its way. */
const PARTS = {
  strap: [-130, 0],
  case: [-40, 0],
  dial: [50, 60],
  hands: [120, -700],
  bezel: [200, -180],
};
const eased = (share) => (1 - Math.cos(Math.PI * Math.min(Math.max(share, 0), 1))) / 2;

function frameAt(share) {
  const apart = 1 - eased(share / 0.6);
  const upright = eased((share - 0.3) / 0.7);
  const parts = Object.entries(PARTS).map(([name, [height, turn]]) => {
    const inner = readFileSync(art(`watch-${name}.svg`), 'utf8').replace(/<\/?svg[^>]*>/g, '');
    const own = inner.replace(/(id="|url\(#|href="#)/g, `$1${name}`);
    const pose = `translate(0 ${-height * apart})scale(1 ${0.42 + 0.58 * upright})rotate(${turn * apart - 62 * (1 - upright)})`;
    return `<g transform="${pose}translate(-300 -300)">${own}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <radialGradient id="light" cy=".6"><stop stop-color="#27494c"/><stop offset="1" stop-color="#0b1618"/></radialGradient>
    <rect width="100%" height="100%" fill="url(#light)"/>
    <g transform="translate(${WIDTH / 2} ${HEIGHT * 0.62})scale(${0.85 + 0.15 * upright})">${parts.join('')}</g></svg>`;
}

const frames = [];
for (let frame = 0; frame < FRAMES; frame++) {
  frames.push(
    await sharp(Buffer.from(frameAt(frame / (FRAMES - 1))))
      .removeAlpha()
      .raw()
      .toBuffer(),
  );
}

function encode(name, options, input) {
  const raw = `-v error -y -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r 30 -i -`;
  execFileSync('ffmpeg', [...`${raw} ${options}`.split(' '), art(name)], { input });
}

encode('watch.webp', '-quality 85', frames[0]);
// A seek decodes from the keyframe before it, so those are close together.
encode(
  'watch.webm',
  '-c:v libvpx-vp9 -pix_fmt yuv420p -g 6 -crf 34 -b:v 0 -cpu-used 5',
  Buffer.concat(frames),
);
