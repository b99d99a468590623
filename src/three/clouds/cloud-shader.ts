/** The length of the ring, in heights of its box. */
export const CLOUD_PERIOD = 64;
/** The clouds' age after which they come round again, so that it stays small on the GPU. */
export const CLOUD_CYCLE = 256;

/**
 * Slow noise says where there is cloud, and puffs of three sizes give it its edge and its shading.
 * Every lattice wraps with the ring, so it has no seam.
 */
export const CLOUD_SHADER =
  `
uniform float seed, age, density;
uniform vec2 light, lens, sheetSize;
uniform vec3 color, shade;

vec3 hash(vec3 cell, float scale) {
  cell.xz = mod(cell.xz + .5, vec2(${CLOUD_PERIOD}. * scale, ${CLOUD_CYCLE}.));
  uvec3 bits = uvec3(cell + vec3(0., 64. + scale * 64., seed)) * 1664525u + 1013904223u;
  bits += bits.yzx * bits.zxy;
  bits ^= bits >> 16u;
  bits += bits.yzx * bits.zxy;
  return vec3(bits >> 8u) / 16777216.;
}

float noise(vec2 point, float scale, float time) {
  vec3 at = vec3(point * scale, time);
  vec3 cell = floor(at);
  vec3 blend = smoothstep(0., 1., at - cell);
  float sum = 0.;
  for (int i = 0; i < 8; i++) {
    vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
    vec3 weight = mix(1. - blend, blend, corner);
    sum += weight.x * weight.y * weight.z * dot(hash(cell + corner, scale) - .5, at - cell - corner);
  }
  return sum;
}` +
  // Above 0 inside a cloud. It falls away before the top and the bottom of the box.
  `
float cover(vec2 point) {
  vec2 wide = point * vec2(1., 2.2);
  float sum = 1.15 * noise(wide, 1.25, age + .3) + .55 * noise(wide + .25, 2.75, age + .8);
  float edge = pow(abs(2. * point.y - 1.), 4.);
  return sum - mix(.17, -.15, density) - .8 * edge;
}` +
  // The slope towards the middle of the nearest puff, and how far away that is.
  `
vec3 puffs(vec2 point, float scale) {
  vec2 at = point * scale;
  vec3 sum = vec3(0.);
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.;
    vec3 random = hash(vec3(cell, 0.), scale);
    vec2 away = at - cell - .5 - .42 * sin(6.2832 * (random.xy + age * (random.z < .5 ? .25 : -.25)));
    sum += vec3(away, 1.) * exp(-9. * dot(away, away));
  }
  return vec3(sum.xy / sum.z, -log(sum.z) / 9.);
}

void main() {
  vec2 point = place * vec2(${CLOUD_PERIOD}., 1.);
  float thickness = cover(point);
  if (thickness < -.12) discard;
  vec3 billows = puffs(point, 7.) * .55 + puffs(point, 17.) * .3 + puffs(point, 41.) * .15;
  // Puffs push the edge out, so the light is looked for from where they began.
  vec2 inner = point - billows.xy * .05;
  float toward = cover(inner + light * .07);
  float beyond = cover(inner + light * .16);
  float facing = thickness - toward;
  thickness += .04 - .26 * billows.z;

  float blur = lens.y * abs(depth - lens.x) / sheetSize.y;
  float softness = mix(.16, .04, smoothstep(-.08, .08, facing)) + 3. * blur;
  float alpha = smoothstep(-1.5 * blur, softness, thickness);
  float shadow = 1. - exp(-3.2 * max(toward + .03, 0.) - 2.6 * max(beyond + .03, 0.));
  shadow += -1.2 * facing - .5 * (1. - shadow) * dot(billows.xy, light) / (1. + 60. * blur);
  show(vec4(mix(color, shade, smoothstep(-.15, 1.1, shadow)), 1.) * alpha, depth);
}`;
