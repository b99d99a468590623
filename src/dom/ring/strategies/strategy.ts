import type { CSSProperties, ReactNode } from 'react';
import type { Store } from '../../../browser/store.js';
import type { Body } from '../../../core/body.js';
import type { Spot } from '../../../core/content.js';
import type { Vector } from '../../../core/vector.js';
import type { World } from '../../../core/world.js';
import type { Mover } from '../../layer/mover.js';
import type { RingPlan } from '../ring-plan.js';
import type { RingContext } from '../tile-css.js';

/** One copy of a ring of images as it was laid out, in pixels. */
export interface Swatch {
  start: Vector;
  size: Vector;
  images: { url: string; place: Spot }[];
}

/** The part of a ring's markup that follows from measuring it. Empty until then. */
export interface RingShape {
  copies?: Vector;
  /** The copies before the first tile. */
  lead?: Vector;
  swatch?: Swatch;
  /** The slots that are mounted, and where the first and last tiles are from the first of them. */
  run?: { first: number; last: number; ends: number[] };
  /** One copy is longer than the box. Known only where it matters. */
  overflows?: boolean;
}

export interface RingMeasurement {
  frameSize: Vector;
  copySize: Vector;
  period: Vector;
  /** Where the first tile starts in the frame. */
  phase: Vector;
  edges: number[];
  /** The side of the square about the scene's centre that a turning plane must cover. */
  turnSpan: number;
  /** How far before the frame that square starts. */
  turnLead: Vector;
}

export interface RingParts {
  /** The box with its room. It turns with the heading, and carries the track where script moves it. */
  frame: HTMLElement;
  /** What moves. Its first child is the first copy, or in a long ring a ruler. */
  track: HTMLElement;
  world: World;
  body: Body;
  mover: Mover;
  /** What React must render for the ring to cover its frame. */
  shape: Store<RingShape>;
}

/** Moves a track. It returns the seconds until it must draw again. */
export type RingMotion = (
  ring: RingMeasurement,
  plan: RingPlan,
  now: number,
  steady: boolean,
  crisp?: boolean,
) => number;

/** One way to fill a frame with a ring. */
export interface RingStrategy {
  render: (
    context: RingContext,
    shape: RingShape,
  ) => { style?: CSSProperties; children: ReactNode };
  /** Gives the room that each tile takes along the ring, if that is not to be read from the first copy. */
  measureSteps?: (first: HTMLElement, plan: RingPlan, frameSize: Vector, scene: Vector) => number[];
  /** Without one the ring stands still. */
  createMotion?: (parts: RingParts) => RingMotion;
}
