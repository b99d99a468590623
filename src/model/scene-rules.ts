import { readTrack, type Keyframes } from './keyframes.js';
import { CENTER, readPosition, type Position } from './position.js';
import { readTimeline, type Timeline, type TimelineProps } from './timeline.js';
import type { Track } from './track.js';
import { isNumber } from './values.js';
import { readFactor, readSpeed, AXES, type Vector, type Axis } from './vector.js';

export type InputMode = 'sway' | 'steer' | false;

export interface SceneMotionProps extends TimelineProps {
  /**
   * What gives progress. `"exit"`: as drawn until the scene's top leaves the view, for heroes. `"cover"`:
   * all the way through the view, for sections. `"enter"`: until it has come in. `"pin"`: it sticks for
   * `distance`. `"page"`: it is fixed behind the whole page. `false`: off.
   *
   * In a pinned story, Tab, links and find in page scroll to the chapter that they lead to, and a link to
   * the scene's own `id` leads to its start.
   * @default "exit"
   */
  scroll?: 'exit' | 'cover' | 'enter' | 'pin' | 'page' | false;
  /**
   * `"x"` follows the nearest horizontal scroller, and depth shifts sideways.
   * @default "y"
   */
  axis?: 'x' | 'y';
  /**
   * How much scrolling a pinned scene sticks for: pixels, any CSS length, or `"auto"` for one pixel for each
   * pixel of its `pan`.
   *
   * A server cannot measure a gallery, so until hydration that sticks for `200svh`.
   * @default "200svh"
   */
  distance?: number | string;
  /**
   * Keyframes of camera travel in pixels, over the scroll progress. A layer moves by −rate × pan.
   * `"content"` travels until the end of the layers' content meets the end of the scene.
   *
   * Content is measured again when images load, items are added or the window changes. If the scene would
   * cut off an item's text, or more than 15% of a photo at its top or foot, the row can also be scrolled up
   * and down. `tiles` with `repeat={false}` pan as one row.
   */
  pan?: { x?: Keyframes | 'content'; y?: Keyframes | 'content' };
  /**
   * Keyframes from 1 up. A layer is scaled by 1 + rate × (zoom − 1) about the scene's `focus`.
   * @default 1
   */
  zoom?: Keyframes;
  /**
   * The point of the art that survives cropping, for all layers together, as a CSS position.
   * @default "50% 50%"
   */
  focus?: string;
  /**
   * Camera travel in px/s; a bare number means x. Positive x travels right, so the art moves left.
   * @default 0
   */
  velocity?: number | { x?: number; y?: number };
  /**
   * What a mouse or pen does: `true` or `"sway"` displaces the camera, `"steer"` sets its speed.
   *
   * It counts from the scene's centre to its edge, and eases in over about 0.12 s.
   * @default false
   */
  pointer?: boolean | 'sway' | 'steer';
  /**
   * What tilting the phone does: `true` or `"sway"` displaces the camera, `"steer"` sets its speed.
   *
   * It counts from 1° to 25° away from how the phone was held when the scene came into view. To try it on a
   * desktop, use the Sensors panel of Chrome's DevTools.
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
  timeline?: Timeline;
  pan: Track<number>[];
  /** The axis on which the pan is as long as the content. */
  contentAxis?: Axis;
  zoom: Track<number>[];
  focus: Position;
  velocity: Vector;
  pointer: InputMode;
  tilt: InputMode;
  /** Zero when no input sways. */
  sway: Vector;
  steer: Vector;
}

const DEFAULT_STEER: Vector = { x: 240, y: 60 };
/** It ends as drawn, because a band on the bottom edge can sink but not rise. */
const PAGE_PAN = [-120, 0];

function readInputMode(value: unknown): InputMode {
  return value === true || value === 'sway' ? 'sway' : value === 'steer' && value;
}

function isNumeric(track: Track): track is Track<number> {
  return track.values.every(isNumber);
}

/** `travel` is the pan that the content needs, once that has been measured. */
export function readSceneRules(props: SceneMotionProps, travel = 0): SceneRules {
  const pointer = readInputMode(props.pointer);
  const tilt = readInputMode(props.tilt);
  const sways = pointer === 'sway' || tilt === 'sway';
  const timeline = readTimeline(props, { mode: 'exit' });
  const pan = props.pan ?? (timeline?.mode === 'page' ? { [timeline.axis]: PAGE_PAN } : {});
  const contentAxis = AXES.find((axis) => pan[axis] === 'content');
  return {
    timeline,
    contentAxis,
    pan: AXES.flatMap((axis) =>
      readTrack(axis, axis === contentAxis ? [0, travel] : pan[axis]),
    ).filter(isNumeric),
    zoom: readTrack('scale', props.zoom).filter(isNumeric),
    focus: readPosition(props.focus) ?? CENTER,
    velocity: readSpeed(props.velocity),
    pointer,
    tilt,
    sway: readFactor(sways ? props.sway : 0, 24),
    steer: readSpeed(props.steer, DEFAULT_STEER),
  };
}
