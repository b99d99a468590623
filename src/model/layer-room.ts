import { bleed, changesShape, pivotShare, type LayerRules } from './layer-rules.js';
import { boxDepth, hasScrollRoom, type LayerTracks } from './layer-tracks.js';
import { keyframeRoom, scrollRoom, shiftRoom, VIEW, type Room } from './room.js';
import type { SceneRules } from './scene-rules.js';
import { perAxis, type Axis } from './vector.js';
import { isConstant } from './track.js';

/** The room that a layer's art has past a box of some `size`, for overscan, sway, scroll, pan and keyframes. */
export function layerRoom(
  rules: LayerRules,
  scene: SceneRules,
  { camera, keyframes, art }: LayerTracks,
  size: Record<Axis, string>,
): Room {
  const { timeline } = scene;
  const depth = hasScrollRoom(rules, timeline) ? boxDepth(rules, timeline!) : 0;
  const forScroll = perAxis((axis) =>
    depth && axis === timeline!.axis ? [scrollRoom(depth, VIEW[axis], size[axis])] : [],
  );
  // A picture that only has a constant scale is meant to be seen whole.
  const [first, second] = keyframes.filter((track) => track.property !== 'opacity' && !track.css);
  const shrinks = rules.isSingle && !second && first?.property === 'scale' && isConstant(first);
  const pans = camera.filter((track) => track.property !== 'scale');
  const pivot = pivotShare(rules);
  const reach = perAxis((axis) => {
    const focus = scene.focus[axis];
    const at = pivot?.[axis] ?? (/^[\d.]+%$/.test(focus) ? parseFloat(focus) / 100 : 1);
    return Math.max(at, 1 - at);
  });
  const moves = shrinks ? pans : [...pans, ...keyframes];
  const forKeyframes = keyframeRoom(moves, size, reach, forScroll);
  const forPan = shiftRoom(art, size);

  return perAxis((axis) => {
    const own = rules[axis];
    const sway = bleed(own, scene.sway[axis]);
    return [own.meetsStart, own.meetsEnd].map((meetsEdge, side) => [
      ...(own.overscan > 1 ? [`${size[axis]}*${(own.overscan - 1) / 2}`] : []),
      ...(sway ? [`${sway}px`] : []),
      ...forScroll[axis],
      // Zoomed, the last row of pixels is only partly painted.
      ...(changesShape(camera) && meetsEdge && !own.repeats ? ['1px'] : []),
      // A row starts at the box, wherever the pan takes it.
      ...(own.repeats || rules.isSingle || axis === 'y' || side ? forPan[axis][side]! : []),
      ...(meetsEdge && (own.repeats || rules.isBackground) ? forKeyframes[axis][side]! : []),
    ]);
  });
}
