import type { Span } from './box.js';
import { ofWhole } from './css-text.js';
import {
  readLayerRules,
  type AxisRules,
  type LayerArt,
  type LayerMotionProps,
  type LayerRules,
} from './layer-rules.js';
import { CONTAINER as SCENE, scrollRoom, shiftRoom, sum, VIEW } from './room.js';
import type { SceneRules } from './scene-rules.js';
import { isNumber } from './values.js';
import { perAxis, type Axis, type Vector } from './vector.js';

const BOX_PROPS = { x: ['left', 'right', 'width'], y: ['top', 'bottom', 'height'] } as const;

/** Where the artboard lies: over the scene and the room that a picture at any depth would have. */
function coverScene(board: Vector, scene: SceneRules): Record<Axis, Required<Span>> {
  const { timeline, pan, sway, focus } = scene;
  const panRoom = shiftRoom(pan, SCENE);
  const room = perAxis((axis) => {
    const scrolls = timeline?.axis === axis && timeline.mode === 'cover';
    const both = [
      ...(sway[axis] ? [`${Math.abs(sway[axis])}px`] : []),
      ...(scrolls ? [scrollRoom(1, VIEW[axis], SCENE[axis])] : []),
    ];
    // Layers move against the pan.
    const [before, after] = [1, 0].map((side) => [...both, ...panRoom[axis][side]!]);
    return { before: sum(before!), whole: sum([SCENE[axis], ...before!, ...after!]) };
  });
  return perAxis((axis) => {
    const { before, whole } = room[axis];
    const size = `max(${room.x.whole}*${board[axis] / board.x},${room.y.whole}*${board[axis] / board.y})`;
    const start = `(${ofWhole(focus[axis], `${whole} - ${size}`)} - ${before})`;
    return { start, size, end: `(${SCENE[axis]} - ${start} - ${size})` };
  });
}

/** A layer's rules on an artboard, where the numbers of its box are the artboard's pixels. */
export function readRulesOnArtboard(
  board: Vector,
  props: LayerMotionProps,
  art: LayerArt,
  scene: SceneRules,
): LayerRules {
  const box: LayerMotionProps = {};
  for (const axis of ['x', 'y'] as const) {
    for (const name of BOX_PROPS[axis]) {
      const value = props[name];
      if (isNumber(value)) box[name] = `${(value / board[axis]) * 100}%`;
    }
  }
  const rules = readLayerRules({ ...props, ...box }, art);
  const cover = coverScene(board, scene);
  const axes = perAxis((axis): AxisRules => {
    const own = rules[axis];
    const { start, end, size } = cover[axis];
    const length = (value?: string, from = '0px'): string | undefined =>
      value && `calc(${from} + ${ofWhole(value, size)})`;
    return {
      ...own,
      start: length(own.start, start),
      end: length(own.end, end),
      size: length(own.size),
      // Room of its own would scale a picture, and take it out of line with the others.
      ...(!own.repeats && { fillsBox: false, meetsStart: false, meetsEnd: false }),
    };
  });
  return { ...rules, ...axes, isOnArtboard: true };
}
