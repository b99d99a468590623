import { createStore, type Store } from '../../runtime/window/store.js';
import { setPeriods, type Body } from '../../model/body.js';
import { pivotShare } from '../../model/layer-rules.js';
import { tileStarts } from '../../model/ring.js';
import { AXES, perAxis } from '../../model/vector.js';
import type { Painter } from '../../runtime/stage/stage.js';
import type { Backdrop } from '../scene/backdrop.js';
import { isEmpty, measurePane, type Layout } from './layout.js';
import { measurePosition } from '../scene/css.js';
import { pixelTracks } from './tracks.js';
import { createPose, updatePose, type Placed, type Pose } from './pose.js';
import { anchorsOf, type Anchor } from './anchors.js';
import type { Surface, SurfaceProps } from './surface.js';

/** One layer on the canvas. The stage measures and poses it, and fiber's frames draw it. */
export interface LayerView extends Painter {
  surface: Surface;
  pose: Pose;
  /** Where the layer's three objects go. It changes with the layout, never with motion. */
  anchors: Store<readonly Anchor[]>;
  /** Brings the mesh up to date, just before a frame is rendered. */
  prepare: () => void;
}

export function createLayerView(
  backdrop: Backdrop,
  body: Body,
  layer: { readonly current: SurfaceProps },
  surface: Surface,
): LayerView {
  const { world } = backdrop.stage;
  const { mesh, uniforms } = surface.quad;
  const pose = createPose();
  const anchors = createStore<readonly Anchor[]>([]);
  let placed: Placed | undefined;
  let layout: Layout | undefined;
  let layoutKey = '';
  let drawn = '';

  function measure(): void {
    if (!world.size.x || !world.size.y) return;
    const { pixelated, depthMap, srcSet } = layer.current;
    const pane = measurePane(body, backdrop);
    const next = surface.layOut(pane);
    const tracks = pixelTracks(body, backdrop);
    pane.growth = [...tracks.camera, ...tracks.keyframes].reduce(
      (growth, { property, values }) => growth * (property === 'scale' ? Math.max(...values) : 1),
      1,
    );
    // Most measurements find nothing new, and the same layout is not painted twice.
    const paintedBy = [pane.density, pane.growth, pixelated, depthMap, srcSet];
    const key = next ? JSON.stringify([next, paintedBy], withoutContent) : layoutKey;
    if (key !== layoutKey) {
      layout = next;
      layoutKey = key;
      drawn = '';
    }
    if (!layout) return;
    const { cells, edges, period, bounds } = layout;
    const tiles = cells.map(({ tile }) => tile);
    const starts = tiles[0] && tileStarts(tiles, edges);
    body.edges = edges;
    setPeriods(body, period, [pane.x.size, pane.y.size, world.size.x], starts);
    const spare = perAxis((axis) => body[axis].size - (cells[0]?.[axis].size ?? 0));
    const origin =
      body.rules.origin && measurePosition(backdrop.renderer.domElement, body.rules.origin, spare);
    for (const axis of AXES) body[axis].origin = origin?.[axis] ?? 0;
    const share = pivotShare(body.rules);
    const box = perAxis((axis) => body[axis].size);
    const inBox = share ? perAxis((axis) => share[axis] * box[axis]) : backdrop.focus(box);
    const pivot = perAxis((axis) => body[axis].start + inBox[axis]);
    placed = { body, pane, tracks, focus: backdrop.focus(world.size), pivot, bounds, pixelated };
    const nextAnchors = anchorsOf(layout, placed, layer.current, world.size);
    if (JSON.stringify(nextAnchors) !== JSON.stringify(anchors.get())) anchors.set(nextAnchors);
  }

  function draw(): number | void {
    if (!placed || !layout) return;
    updatePose(pose, placed, backdrop);
    const { toScene, window, opacity } = pose;
    const shape = [window.x.start, window.x.size, window.y.start, window.y.size];
    const state = [...toScene.elements, ...shape, opacity, body.rules.depth, ...surface.state()];
    if (drawn !== (drawn = state.join())) backdrop.redraw();
  }

  function prepare(): void {
    mesh.visible = false;
    if (!placed || !layout) return;
    // Again, as a scroll may have come since the stage last drew.
    updatePose(pose, placed, backdrop);
    const { toScene, window, opacity } = pose;
    if (isEmpty(layout.bounds) || isEmpty(window) || !(opacity > 0)) return;
    const area = surface.prepare(layout, placed.pane, pose);
    if (!area) return;

    mesh.visible = true;
    uniforms.window.value.set(window.x.start, window.y.start, window.x.size, window.y.size);
    uniforms.moved.value.copy(pose.moved);
    uniforms.sceneSize.value = world.size;
    uniforms.opacity.value = opacity;
    uniforms.depth.value = body.rules.depth;
    const { x, y } = area;
    uniforms.toSheet.value
      .set(x.size, 0, x.start, 0, y.size, y.start, 0, 0, 1)
      .premultiply(toScene)
      .invert();
  }

  return { surface, pose, anchors, measure, draw, prepare };
}

/** React content is no part of a layout, and cannot be written as JSON. */
function withoutContent(name: string, value: unknown): unknown {
  return name === 'node' ? undefined : value;
}
