'use client';
import { createContext } from 'react';
import type { Camera, WebGLRenderer } from 'three';
import type { Vector } from '../../model/vector.js';
import type { Stage } from '../../runtime/stage/stage.js';

/** What the layers of one WebGL scene share. */
export interface Backdrop {
  stage: Stage;
  renderer: WebGLRenderer;
  camera: () => Camera;
  /** Where the scene's `focus` puts a thing that has `spare` pixels of room. */
  focus: (spare: Vector) => Vector;
  /** The same objects in every layer's material. */
  atmosphere: {
    /** The colour, and its share at depth 1. */
    haze: { value: number[] };
    /** The sharp depth, and the pixels of blur for each unit of depth. */
    lens: { value: number[] };
  };
  /** Asks for a frame, which waits while the scene is off screen. */
  redraw: () => void;
}

export const BackdropContext = /* @__PURE__ */ createContext<Backdrop | undefined>(undefined);
