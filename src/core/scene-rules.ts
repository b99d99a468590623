import { readFactor, readSpeed } from './values.js';
import type { Vector } from './vector.js';

export type ScrollMode = 'exit' | 'cover' | false;
export type InputMode = 'sway' | 'steer' | false;

export interface SceneMotionProps {
  /**
   * `"exit"`: as drawn until the scene's top leaves the view, for heroes. `"cover"`: moves all the
   * way through, unshifted when centred, for sections. `false`: off.
   * @default "exit"
   */
  scroll?: 'exit' | 'cover' | false;
  /**
   * Camera travel in px/s; a bare number means x. Positive x travels right, so the art moves left.
   * @default 0
   */
  velocity?: number | { x?: number; y?: number };
  /**
   * What a mouse or pen does: `true` or `"sway"` displaces the camera, `"steer"` sets its speed.
   * @default false
   */
  pointer?: boolean | 'sway' | 'steer';
  /**
   * What tilting the phone does: `true` or `"sway"` displaces the camera, `"steer"` sets its speed.
   * @default false
   */
  tilt?: boolean | 'sway' | 'steer';
  /**
   * Pixels of sway at full deflection; a bare number means both axes.
   * @default 24
   */
  sway?: number | { x?: number; y?: number };
  /**
   * Px/s of steering at full deflection; a bare number means x.
   * @default { x: 240, y: 60 }
   */
  steer?: number | { x?: number; y?: number };
}

/** A scene's props with defaults filled in and bad values dropped. */
export interface SceneRules {
  scroll: ScrollMode;
  velocity: Vector;
  pointer: InputMode;
  tilt: InputMode;
  /** Zero when no input sways. */
  sway: Vector;
  steer: Vector;
}

const DEFAULT_STEER: Vector = { x: 240, y: 60 };

function readInputMode(value: unknown): InputMode {
  return value === true || value === 'sway' ? 'sway' : value === 'steer' && 'steer';
}

export function readSceneRules(props: SceneMotionProps): SceneRules {
  const pointer = readInputMode(props.pointer);
  const tilt = readInputMode(props.tilt);
  const sways = pointer === 'sway' || tilt === 'sway';
  return {
    scroll: props.scroll === false || props.scroll === 'cover' ? props.scroll : 'exit',
    velocity: readSpeed(props.velocity),
    pointer,
    tilt,
    sway: readFactor(sways ? props.sway : 0, 24, -Infinity),
    steer: readSpeed(props.steer, DEFAULT_STEER),
  };
}
