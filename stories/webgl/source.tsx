import { Canvas } from '@react-three/fiber';
import type { StoryContext } from '@storybook/react-vite';
import type { ReactElement, ReactNode } from 'react';
import * as three from 'react-parallax-scene/three';
import { rendered, sourceOf } from '../support/live-source.js';
import type { Backdrop } from './Backdrop.js';
import { field, fieldDepth } from './lavender.js';

const MODULES = { 'react-parallax-scene/three': three, '@react-three/fiber': { Canvas } };

/** The least that a WebGL scene needs around it. */
export const inCanvas = (scene: ReactNode, boundary?: three.CanvasBoundaryProps) => (
  <div style={{ height: '100svh' }}>
    <three.CanvasBoundary fallback="This needs WebGL." {...boundary}>
      <Canvas frameloop="demand">{scene}</Canvas>
    </three.CanvasBoundary>
  </div>
);

async function write(root: ReactNode) {
  const code = await sourceOf(root, MODULES);
  return code.replaceAll(field, '/field.jpg').replaceAll(fieldDepth, '/field-depth.png');
}

/** As `liveSource`, for a story that renders `inCanvas`. */
export const canvasSource = {
  language: 'tsx',
  transform: (_: string, context: StoryContext) => write(rendered(context)),
};

/** As `liveSource`, for a story that renders a `<Backdrop>`, whose page is left out. */
export const backdropSource = {
  language: 'tsx',
  transform(_: string, context: StoryContext) {
    const backdrop = rendered(context) as ReactElement<Parameters<typeof Backdrop>[0]>;
    const { moves, ...scene } = backdrop.props;
    return write(inCanvas(<three.ParallaxScene pointer tilt {...scene} />));
  },
};
