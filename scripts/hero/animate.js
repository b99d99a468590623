/** Numbers as little-endian fields of this many bytes each. */
function fields(bytes, ...values) {
  const buffer = Buffer.alloc(bytes * values.length);
  values.forEach((value, index) => buffer.writeUIntLE(value, index * bytes, bytes));
  return buffer;
}

function chunk(name, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), fields(4, body.length), body]);
}

const HEADER_BYTES = 12;
const IS_ANIMATED = 2;
const NO_BLENDING = 2;

/**
 * Joins opaque, still WebP files into an endless animation. libwebp's own animation encoder keeps
 * blocks that change little from frame to frame, which smears slow layers.
 */
export function animate(stills, { width, height }, milliseconds) {
  const frames = stills.map((still) =>
    chunk(
      'ANMF',
      fields(3, 0, 0, width - 1, height - 1, milliseconds),
      fields(1, NO_BLENDING),
      still.subarray(HEADER_BYTES),
    ),
  );
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', fields(4, IS_ANIMATED), fields(3, width - 1, height - 1)),
    // No background colour, and no limit on loops.
    chunk('ANIM', fields(4, 0), fields(2, 0)),
    ...frames,
  );
}
