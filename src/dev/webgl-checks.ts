/** The warnings that only WebGL has. Like `checks.ts`, not in production builds. */
import { readImage } from '../model/content.js';
import type { LayerArt } from '../model/layer-rules.js';
import type { Vector } from '../model/vector.js';
import { checkProps, color, number, show, type Check } from './prop-checks.js';
import { warn } from './warn.js';

function object(example: string): Check {
  return [(value) => value === false || typeof value === 'object', `an object such as ${example}`];
}

export function checkAtmosphere(props: { haze?: object; depthOfField?: object }): void {
  checkProps('<ParallaxScene>', props, {
    haze: object('{color: "#cde", amount: 0.5}'),
    depthOfField: object('{depth: 0.3, blur: 8}'),
  });
  checkProps('<ParallaxScene> haze', props.haze || {}, { color: color(), amount: number(0, 1) });
  checkProps('<ParallaxScene> depthOfField', props.depthOfField || {}, {
    depth: number(),
    blur: number(0, 100),
  });
}

export function checkDepthMap(layer: { depthMap?: unknown; art: LayerArt }): void {
  checkProps('<Layer>', layer, {
    depthMap: [(value) => !!readImage(value), 'a URL, or {src, width, height}'],
    depthRange: number(0, 2),
  });
  if (layer.depthMap && (layer.art.listed || !layer.art.tiles.length)) {
    warn('<Layer> depthMap is ignored without src. Give the picture that it belongs to as src.');
  }
}

export function checkLivingClouds(props: object, isInDom: boolean): void {
  if (isInDom) warn('<LivingClouds> needs the WebGL scene. Use <Clouds> outside a <Canvas>.');
  checkProps('<LivingClouds>', props, {
    seed: number(),
    density: number(0, 1),
    color: color(),
    shade: color(),
    lightAngle: number(),
    evolve: number(0),
  });
}

/** A browser does not tell a refusal under CORS from any other failure. */
export function warnOfFailure(url: string): void {
  warn(
    `<Layer> could not load the image ${show(url)}. Check the URL. WebGL also needs an image ` +
      'from another origin to be served with an Access-Control-Allow-Origin header (CORS).',
  );
}

export function warnOfSize(url: string, { x, y }: Vector, limit: number): void {
  if (Math.max(x, y) <= limit) return;
  warn(
    `<Layer> image ${show(url)} is ${Math.round(x)} × ${y} px, past this device's texture limit ` +
      `of ${limit} px, and is scaled down. Use a smaller image.`,
  );
}
