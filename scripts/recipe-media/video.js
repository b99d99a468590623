// Draws the video hero's loop of a sea at dusk, and its poster. It needs ffmpeg on PATH.
// Run: node scripts/recipe-media/video.js
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const [WIDTH, HEIGHT, FPS, SECONDS] = [1280, 720, 24, 5];
const HORIZON = HEIGHT * 0.44;
const FOCAL_LENGTH = 1100;
const EYE_HEIGHT = 2.2;
const SUN = { across: 0.27, up: 0.045 };
const DEEP_WATER = [5, 20, 38];
/** The sky's colour by height over the horizon. */
const SKY = [
  [0, [250, 150, 104]],
  [0.05, [218, 116, 110]],
  [0.13, [124, 80, 124]],
  [0.28, [40, 50, 98]],
  [2, [12, 24, 58]],
];

/** Each wave passes a whole number of times, so that the last frame leads into the first. */
const MOST_CYCLES = 3;
const WAVES = Array.from({ length: 18 }, (_, index) => {
  const frequency = 0.7 * 1.19 ** index;
  const heading = Math.sin(index * 2.4) * 1.15;
  return {
    x: frequency * Math.sin(heading),
    z: frequency * Math.cos(heading),
    slope: 0.034 / frequency,
    phase: index * index,
    cycles: 1 + Math.floor(index / 6),
  };
});

const mix = (from, to, share) => from + (to - from) * share;

function skyAt(across, up, channel) {
  let stop = 1;
  while (SKY[stop][0] < up) stop++;
  const [[low, below], [high, above]] = [SKY[stop - 1], SKY[stop]];
  const base = mix(below[channel], above[channel], (up - low) / (high - low));
  const distance = (across - SUN.across) ** 2 + (up - SUN.up) ** 2;
  const glow = 0.75 / (1 + distance * 260);
  const disc = Math.min(1, Math.max(0, (0.0007 - distance) * 14000));
  return mix(mix(base, [255, 204, 140][channel], glow), [255, 244, 214][channel], disc);
}

/** The water's slope at a pixel, as a sine and a cosine part for each number of cycles. */
function slopesAt(across, down) {
  const z = EYE_HEIGHT / down;
  const pixelDepth = (z * z) / EYE_HEIGHT / FOCAL_LENGTH;
  const parts = new Float32Array(MOST_CYCLES * 4);
  for (const wave of WAVES) {
    // Waves that are finer than a pixel would flicker.
    const size = wave.slope / (1 + (wave.z * pixelDepth) ** 2);
    const angle = (wave.x * across + wave.z) * z + wave.phase;
    const [cos, sin, at] = [Math.cos(angle) * size, Math.sin(angle) * size, wave.cycles * 4 - 4];
    parts[at] += cos * wave.x;
    parts[at + 1] += sin * wave.x;
    parts[at + 2] += cos * wave.z;
    parts[at + 3] += sin * wave.z;
  }
  return parts;
}

const FRAMES = FPS * SECONDS;
const FRAME_BYTES = WIDTH * HEIGHT * 3;
const film = new Uint8ClampedArray(FRAME_BYTES * FRAMES);
const turns = Array.from({ length: FRAMES }, (_, frame) => (2 * Math.PI * frame) / FRAMES);
const [cosines, sines] = [turns.map(Math.cos), turns.map(Math.sin)];

function paintWater(pixel, across, down) {
  const parts = slopesAt(across, down);
  for (let frame = 0; frame < FRAMES; frame++) {
    let sideways = 0;
    let facing = 0;
    for (let cycles = 1; cycles <= MOST_CYCLES; cycles++) {
      const turn = (frame * cycles) % FRAMES;
      const at = cycles * 4 - 4;
      sideways += parts[at] * cosines[turn] - parts[at + 1] * sines[turn];
      facing += parts[at + 2] * cosines[turn] - parts[at + 3] * sines[turn];
    }
    const up = Math.abs(down + 2 * facing + 0.05);
    const reflected = 0.8 * (1 - Math.min(1, Math.abs(down + facing))) ** 3;
    for (let channel = 0; channel < 3; channel++) {
      const sky = skyAt(across + sideways * down * 2, up, channel);
      film[frame * FRAME_BYTES + pixel + channel] = mix(DEEP_WATER[channel], sky, reflected);
    }
  }
}

for (let y = 0; y < HEIGHT; y++) {
  for (let x = 0; x < WIDTH; x++) {
    const pixel = (y * WIDTH + x) * 3;
    const [across, up] = [(x - WIDTH / 2) / FOCAL_LENGTH, (HORIZON - y) / FOCAL_LENGTH];
    if (up < 0) paintWater(pixel, across, -up);
    else for (let each = 0; each < 3; each++) film[pixel + each] = skyAt(across, up, each);
  }
}
const skyBytes = Math.ceil(HORIZON) * WIDTH * 3;
for (let frame = 1; frame < FRAMES; frame++) film.copyWithin(frame * FRAME_BYTES, 0, skyBytes);

function encode(name, options, input) {
  const raw = `-v error -y -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${FPS} -i -`;
  const file = fileURLToPath(new URL(`../../stories/recipes/art/${name}`, import.meta.url));
  execFileSync('ffmpeg', [...`${raw} ${options}`.split(' '), file], { input });
}

encode('sea.webp', '-quality 80', film.subarray(0, FRAME_BYTES));
encode('sea.webm', '-c:v libvpx-vp9 -pix_fmt yuv420p -crf 44 -b:v 0 -cpu-used 5', film);
