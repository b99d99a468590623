import { Canvas } from '@react-three/fiber';
import { render } from '@testing-library/react';
import { forwardRef, useLayoutEffect } from 'react';
import { expect, vi } from 'vitest';
import { useScene } from 'react-parallax-scene/three';
import { frames, pixelsOf, recordConsole, svgImage } from '../support/index.js';

export const WIDTH = 400;
export const HEIGHT = 240;

/** Shows some things in a `<Canvas>` that draws on demand, on a red page. */
export async function showCanvas(children, { canvas = {}, style = {}, wrap = (ui) => ui } = {}) {
  let get;
  const page = (inside) =>
    wrap(
      <div style={{ width: WIDTH, height: HEIGHT, background: '#f00', ...style }}>
        <Canvas
          frameloop="demand"
          resize={{ scroll: false }}
          onCreated={(state) => (get = state.get)}
          {...canvas}
        >
          {inside}
        </Canvas>
      </div>,
    );
  const view = render(page(children));
  await vi.waitUntil(() => get, { timeout: 20_000, interval: 10 });
  const { gl } = get();
  const pixels = () => pixelsOf(gl.domElement);
  const colorAt = async (x, y) => (await pixels()).at(x, y);
  return {
    get,
    gl,
    pixels,
    unmount: view.unmount,
    update: (inside) => view.rerender(page(inside)),
    expectColor: (x, y, color) => expect.poll(() => colorAt(x, y)).toEqual(near(color)),
    untilCalls: (calls) => expect.poll(() => gl.info.render.calls).toBe(calls),
    /** How often the canvas is drawn while some animation frames go by. */
    async countDraws(count = 8) {
      const before = gl.info.render.frame;
      await frames(count);
      return gl.info.render.frame - before;
    },
  };
}

/** The camera of the scene that holds a `<Camera>`. */
export let camera;
export function Camera() {
  const scene = useScene();
  useLayoutEffect(() => {
    camera = scene.camera;
  }, [scene]);
  return null;
}

export const onLongPage = (ui) => <div style={{ height: 3000 }}>{ui}</div>;

/** Matches a colour within 5 of 255 on each channel. */
export const near = (color) => color.map((channel) => expect.closeTo(channel, -1));

/** The pixels of `a` that no pixel of `b` within `reach` comes near in colour. */
export function countDifferent(a, b, reach = 0, tolerance = 6) {
  function differs(x, y, channel) {
    const value = a.data[(y * a.width + x) * 4 + channel];
    if (Math.abs(value - b.data[(y * b.width + x) * 4 + channel]) <= tolerance) return false;
    let [low, high] = [255, 0];
    for (let v = Math.max(y - reach, 0); v <= Math.min(y + reach, b.height - 1); v++) {
      for (let u = Math.max(x - reach, 0); u <= Math.min(x + reach, b.width - 1); u++) {
        low = Math.min(low, b.data[(v * b.width + u) * 4 + channel]);
        high = Math.max(high, b.data[(v * b.width + u) * 4 + channel]);
      }
    }
    return value < low - tolerance || value > high + tolerance;
  }
  let different = 0;
  for (let y = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++) {
      if (differs(x, y, 0) || differs(x, y, 1) || differs(x, y, 2)) different++;
    }
  }
  return different;
}

/** The columns of a row at which a colour starts and ends. */
export function spanOf(pixels, row, matches) {
  const columns = [...Array(pixels.width).keys()].filter((x) => matches(...pixels.at(x, row)));
  return [columns[0], columns.at(-1) + 1];
}

/** A picture that shows any shift or flip, with a translucent disc and a clear corner. */
export const marked = (color, width = 100, height = 100) =>
  svgImage(
    width,
    height,
    `<path d="M0 0H${width * 0.6}V${height * 0.4}H${width}V${height}H0z" fill="${color}"/>` +
      `<circle cx="65%" cy="35%" r="${height / 4}" fill="#fff" opacity=".5"/>` +
      '<rect x="10%" y="60%" width="20%" height="20%"/>',
  );

/** Gives what the library has warned of from now on. three has notices of its own. */
export function recordWarnings() {
  const messages = recordConsole();
  return () => messages.filter((message) => message.includes('[react-parallax-scene]'));
}

export const Square = forwardRef(function Square({ color, size = 2, opacity = 1, ...mesh }, ref) {
  return (
    <mesh ref={ref} {...mesh}>
      <planeGeometry args={[size, size]} />
      <meshBasicMaterial
        color={color}
        toneMapped={false}
        opacity={opacity}
        transparent={opacity < 1}
      />
    </mesh>
  );
});
