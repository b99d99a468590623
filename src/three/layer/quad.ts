import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  GreaterEqualDepth,
  Matrix3,
  Mesh,
  OneFactor,
  ShaderMaterial,
  Vector4,
  type IUniform,
} from 'three';
import type { Backdrop } from '../scene/backdrop.js';

/** The quad is placed in the scene's pixels, on the far plane, whatever the camera is. */
const VERTEX = `
attribute vec2 corner;
uniform vec4 window;
uniform vec2 sceneSize;
uniform mat3 moved, toSheet;
varying vec2 place;
void main() {
  vec2 pixel = (moved * vec3(window.xy + corner * window.zw, 1.)).xy;
  place = (toSheet * vec3(pixel, 1.)).xy;
  gl_Position = vec4(pixel / sceneSize * vec2(2., -2.) + vec2(-1., 1.), 1., 1.);
#ifdef USE_REVERSED_DEPTH_BUFFER
  gl_Position.z = 0.;
#endif
}`;

/** `show` takes a premultiplied sRGB colour. A render target is linear, unlike the canvas. */
const OUTPUT = `
uniform float opacity, depth;
uniform vec4 haze;
uniform bool isLinear;
varying vec2 place;
void show(vec4 color, float distance) {
  if (color.a * opacity < .002) discard;
  vec3 rgb = mix(color.rgb / color.a, haze.rgb, haze.a * clamp(distance, 0., 1.));
  if (isLinear) rgb = mix(rgb / 12.92, pow((rgb + .055) / 1.055, vec3(2.4)), step(.04045, rgb));
  gl_FragColor = vec4(rgb, 1.) * color.a * opacity;
}`;

export interface QuadUniforms {
  window: IUniform<Vector4>;
  /** What the layer's tracks do to the window. */
  moved: IUniform<Matrix3>;
  sceneSize: IUniform<{ x: number; y: number }>;
  /** From the scene's pixels to `place`, the coordinates in which the fragment shader works. */
  toSheet: IUniform<Matrix3>;
  opacity: IUniform<number>;
  depth: IUniform<number>;
}

export interface Quad {
  mesh: Mesh<BufferGeometry, ShaderMaterial>;
  uniforms: QuadUniforms;
}

const quads = /* @__PURE__ */ new WeakSet<object>();

export function isQuad(object: object): boolean {
  return quads.has(object);
}

/** The one mesh of a layer. */
export function createQuad(
  { atmosphere }: Backdrop,
  fragment: string,
  own: Record<string, IUniform>,
): Quad {
  const uniforms: QuadUniforms = {
    window: { value: new Vector4() },
    moved: { value: new Matrix3() },
    sceneSize: { value: { x: 1, y: 1 } },
    toSheet: { value: new Matrix3() },
    opacity: { value: 1 },
    depth: { value: 0 },
  };
  const isLinear = { value: false };
  // With no `position` it has no shape for bounding boxes or override materials to find.
  const geometry = new BufferGeometry()
    .setAttribute('corner', new BufferAttribute(new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), 2))
    .setIndex([0, 1, 2, 2, 1, 3]);
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: OUTPUT + fragment,
    uniforms: { ...uniforms, ...atmosphere, ...own, isLinear },
    // It blends, yet is not `transparent`: three would draw that over the app's opaque meshes.
    blending: CustomBlending,
    blendSrc: OneFactor,
    // It covers what came before it, and there leaves the depth clear for what comes after.
    depthFunc: GreaterEqualDepth,
    side: DoubleSide,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = mesh.visible = false;
  mesh.raycast = () => {};
  mesh.onBeforeRender = (renderer) => (isLinear.value = !!renderer.getRenderTarget());
  quads.add(mesh);
  return { mesh, uniforms };
}
