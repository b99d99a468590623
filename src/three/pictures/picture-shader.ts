/** Draws a sheet. With DEEP it is displaced by a depth map, and with BLURRED it is out of focus. */
export const PICTURE_SHADER =
  `
uniform sampler2D sheet, depthMap;
uniform vec2 lens, sheetSize, lag;
uniform float depthRange;

float farAt(vec2 point) {
  return 1. - textureLod(depthMap, point, 0.).r;
}` +
  // Walks the line of sight from near to far, so that near things cover far ones and nothing tears.
  `
float march() {
  const float STEP = 1. / 24.;
  float far = 0.;
  while (far < 1. && farAt(place - lag * far) > far) far += STEP;
  float reach = STEP / 2.;
  far -= reach;
  for (int i = 0; i < 4; i++) {
    reach /= 2.;
    far += farAt(place - lag * far) > far ? reach : -reach;
  }
  return clamp(far, 0., 1.);
}` +
  // Where the line of sight met the side of a near thing, the picture has nothing to show. The
  // background is carried in from beside it, along the row, which keeps horizons straight.
  `
void fillIn(inout vec2 point, inout float far) {
  float reach = length(lag * sheetSize);
  float behind = farAt(point + lag * 3. / max(reach, 1.));
  if (behind < far + .02) return;
  vec2 hidden = place - lag * behind;
  float stride = (lag.x < 0. ? -1. : 1.) * (reach * (behind - far) + 8.) / sheetSize.x / 12.;
  for (int i = 0; i < 12; i++, hidden.x += stride) {
    if (farAt(hidden) < behind - .04) continue;
    point = hidden;
    far = behind;
    return;
  }
}` +
  // A disc of taps on a golden spiral, each from a mipmap as coarse as the gaps between them.
  `
vec4 blurred(vec2 point, float radius) {
  float level = log2(max(1., .4 * radius * float(textureSize(sheet, 0).y) / sheetSize.y));
  vec4 sum = vec4(0.);
  for (float i = .5; i < 24.; i++) {
    vec2 offset = vec2(cos(i * 2.39996), sin(i * 2.39996)) * sqrt(i / 24.);
    sum += textureLod(sheet, point + offset * radius / sheetSize, level);
  }
  return sum / 24.;
}

void main() {
  float far = 0.;
  vec2 point = place;
#if DEEP
  far = march();
  point -= lag * far;
  fillIn(point, far);
#endif
  float distance = depth + depthRange * far;
#if BLURRED
  show(blurred(point, lens.y * abs(distance - lens.x)), distance);
#else
  show(textureGrad(sheet, point, dFdx(place), dFdy(place)), distance);
#endif
}`;
