import { readElementRules, type ElementMotionProps, type ElementRules } from './element-rules.js';
import { CONTAINER, keyframeRoom, scrollRoom, VIEW, type Room } from './room.js';
import { shiftsBothWays } from './timeline.js';
import { clamp, perAxis } from './vector.js';

/** How a background with no scene moves, and the room past its parent that it needs for that. */
export function backgroundMotion(props: ElementMotionProps): ElementRules & { room: Room } {
  const rules = readElementRules(props, 0.3);
  const { timeline, depth } = rules;
  const inner = clamp(depth, 0, 1);
  const roomShare = shiftsBothWays(timeline) ? inner / 2 : 0;
  const shown = perAxis((axis) =>
    timeline?.axis === axis && rules.tracks[0]?.range
      ? [
          scrollRoom(roomShare, VIEW[axis], CONTAINER[axis]),
          // The edge of the picture would otherwise fall on the view's, and be half painted.
          '1px',
          // Outside 0 to 1 the picture outruns the part of its parent that is out of view.
          `${Math.abs(depth - inner)}*max(${VIEW[axis]},${CONTAINER[axis]})`,
        ]
      : [],
  );
  const own = keyframeRoom(
    rules.tracks.filter(({ range }) => !range),
    CONTAINER,
    { x: 0.5, y: 0.5 },
    shown,
  );
  return {
    ...rules,
    tracks: rules.tracks.map((track) => (track.range ? { ...track, roomShare } : track)),
    room: perAxis((axis) => [
      [...shown[axis], ...own[axis][0]],
      [...shown[axis], ...own[axis][1]],
    ]),
  };
}
