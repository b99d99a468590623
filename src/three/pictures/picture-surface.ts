import type { Texture } from 'three';
import type { Body } from '../../model/body.js';
import { isPlane } from '../../model/layer-rules.js';
import { isImage, nodeTile, readImage, type ImageTile, type Tile } from '../../model/content.js';
import { numberOr, clamp } from '../../model/values.js';
import { AXES, perAxis, type Axis } from '../../model/vector.js';
import type { Backdrop } from '../scene/backdrop.js';
import { depthLag, paintDepth } from './depth-map.js';
import { layOutRing, layOutSingle, type Extent, type Pane, type Layout } from '../layer/layout.js';
import { cellsIn, paint, type PictureOf } from './paint.js';
import { PICTURE_SHADER } from './picture-shader.js';
import { createPictures, type LoadedImage } from './pictures.js';
import type { Pose } from '../layer/pose.js';
import { createQuad } from '../layer/quad.js';
import { createCanvas, planSheet, startHolding, toTexture, type SheetPlan } from './sheet.js';
import type { Surface, SurfaceProps } from '../layer/surface.js';

/** A layer that grows is painted larger, up to this factor. */
const MAX_ZOOM = 2;

/** Shows images and drawings. */
export function createPictureSurface(
  backdrop: Backdrop,
  body: Body,
  layer: { readonly current: SurfaceProps },
): Surface {
  const { renderer, stage, atmosphere } = backdrop;
  const uniforms = {
    sheet: { value: null as Texture | null },
    depthMap: { value: null as Texture | null },
    sheetSize: { value: { x: 1, y: 1 } },
    lag: { value: { x: 0, y: 0 } },
    depthRange: { value: 0 },
  };
  const quad = createQuad(backdrop, PICTURE_SHADER, uniforms);
  let plan: SheetPlan | undefined;
  let paintedLayout: Layout | undefined;
  let paintedVersion = 0;
  /** Goes up when the same layout must be painted again. */
  let version = 0;

  const pictures = createPictures(backdrop, layer, () => {
    version++;
    stage.remeasure();
  });

  function imageOf(tile: ImageTile): LoadedImage {
    const { art, srcSet } = layer.current;
    return pictures.image(tile, !art.listed || tile.spots ? srcSet : undefined);
  }

  const pictureOf: PictureOf = (tile, size) =>
    isImage(tile) ? imageOf(tile) : pictures.drawing(tile, size);

  function depthMap(): ImageTile | undefined {
    const { art, depthMap: source } = layer.current;
    return art.listed ? undefined : readImage(source);
  }

  /** A picture that does not repeat goes by its real size, as `object-fit` does. */
  function withSize(tile: Tile, isRing: boolean): Tile | undefined {
    if (!isImage(tile) || (tile.width && isRing)) return tile;
    const { size } = imageOf(tile);
    return size === undefined ? undefined : { ...tile, width: size?.x ?? 0, height: size?.y ?? 0 };
  }

  /** The stretch of the art that shows. A plane's is the same at every heading. */
  function viewOf(axis: Axis, { window, corner }: Pose): Extent {
    const { start, size } = window[axis];
    const span = isPlane(body.rules) ? Math.hypot(window.x.size, window.y.size) : size;
    return { start: start + (size - span) / 2 - corner[axis], size: span };
  }

  function release(): void {
    for (const texture of [uniforms.sheet, uniforms.depthMap]) {
      texture.value?.dispose();
      texture.value = null;
    }
    plan = paintedLayout = undefined;
  }

  function repaint(layout: Layout, pane: Pane, view: Extent): void {
    const { pixelated } = layer.current;
    const zoom = clamp(pane.growth ?? 1, 1, MAX_ZOOM);
    const density = perAxis((axis) => pane.density[axis] * zoom);
    const next = planSheet(layout, view, density, renderer);
    const context = createCanvas(renderer, next.texels);
    context.imageSmoothingEnabled = !pixelated;
    context.imageSmoothingQuality = 'medium';
    // While a new picture loads, the old one stays.
    if (paint(context, layout, next.area, pictureOf) || next.isPartial) {
      release();
      plan = next;
      uniforms.sheet.value = toTexture(context, layout.period, renderer, pixelated);
      const source = depthMap();
      const map = source && pictures.image(source);
      if (map?.size) {
        const depths = paintDepth(renderer, layout, next, map);
        uniforms.depthMap.value = toTexture(depths, layout.period, renderer);
      }
    }
    if (next.isPartial) {
      // Loaded ahead, so that a tile is there by the time it comes into view.
      const near = { start: view.start - 1.5 * view.size, size: 4 * view.size };
      for (const [, { tile }] of cellsIn(layout, near)) if (isImage(tile)) imageOf(tile);
    }
    paintedLayout = layout;
    paintedVersion = version;
  }

  const depthRange = (): number =>
    depthMap() ? clamp(numberOr(layer.current.depthRange, 1), 0, 2) : 0;

  function chooseShader(): void {
    const { material } = quad.mesh;
    const [sharpDepth, blur] = atmosphere.lens.value;
    const DEEP = +!!uniforms.depthMap.value;
    const BLURRED = +(!!blur && (!!DEEP || body.rules.depth !== sharpDepth));
    if (material.defines.DEEP === DEEP && material.defines.BLURRED === BLURRED) return;
    material.defines = { DEEP, BLURRED };
    material.needsUpdate = true;
  }

  return {
    quad,
    release,
    layOut(pane) {
      const { art, fit } = layer.current;
      const map = depthMap();
      pictures.keep([map, ...art.tiles].map((tile) => tile?.src));
      if (map) pictures.image(map);
      const isRing = !body.rules.isSingle;
      const sized = art.tiles.map((tile) => withSize(tile, isRing));
      if (sized.includes(undefined)) return undefined;
      const tiles = (sized.length ? sized : [nodeTile(null)]) as Tile[];
      return isRing
        ? layOutRing(tiles, pane, body, layer.current, backdrop)
        : layOutSingle(tiles[0]!, pane, fit, backdrop);
    },
    state: () => [version, ...AXES.map((axis) => depthRange() * depthLag(stage.world, axis))],
    prepare(layout, pane, pose) {
      const { axis, period, cells } = layout;
      if (!cells.some(({ tile }) => tile.isPicture)) return void release();
      const view = viewOf(axis, pose);
      const held = (): number | undefined =>
        plan?.isPartial
          ? startHolding(plan.area[axis], view, period[axis])
          : layout.bounds[axis].start;
      if (layout !== paintedLayout || version !== paintedVersion || held() === undefined) {
        repaint(layout, pane, view);
      }
      if (!plan) return undefined;

      const area = plan.isPartial
        ? { ...plan.area, [axis]: { start: held(), size: plan.area[axis].size } }
        : layout.bounds;
      uniforms.depthRange.value = depthRange();
      for (const each of AXES) {
        uniforms.sheetSize.value[each] = area[each].size;
        uniforms.lag.value[each] = (depthRange() * depthLag(stage.world, each)) / area[each].size;
      }
      chooseShader();
      return area;
    },
  };
}
