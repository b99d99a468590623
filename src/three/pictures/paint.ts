/** Paints a layer's art on a 2D canvas, which scales and decodes images just as the page does. */
import { isReflected, tileInSlot } from '../../model/ring.js';
import { slotAt, slotStart } from '../../model/slots.js';
import { type Spot, type Tile } from '../../model/content.js';
import { crossAxis, perAxis, type Vector } from '../../model/vector.js';
import type { PlacedTile, Extent, Layout, Rect } from '../layer/layout.js';
import type { LoadedImage } from './pictures.js';

export type PictureOf = (tile: Tile, size: Vector) => LoadedImage;

function drawSpots(
  context: CanvasRenderingContext2D,
  { image, size }: LoadedImage,
  spots: readonly Spot[],
  tile: Vector,
): void {
  for (const { x, y, width, height } of spots) {
    const scale = Math.min((width * tile.x) / size!.x, (height * tile.y) / size!.y);
    const across = size!.x * scale;
    const down = size!.y * scale;
    const left = (x + width / 2) * tile.x - across / 2;
    context.drawImage(image, left, (y + height / 2) * tile.y - down / 2, across, down);
  }
}

/** The cells on a stretch of the ring, each with its slot. */
export function* cellsIn(
  { axis, cells, edges, mirror, period }: Layout,
  { start, size }: Extent,
): Generator<[number, PlacedTile]> {
  const last = slotAt(edges, start + size - 1e-3);
  for (let slot = slotAt(edges, start); slot <= last; slot++) {
    if (period[axis] || cells[slot]) yield [slot, cells[tileInSlot(slot, cells.length, mirror)]!];
  }
}

/**
 * Fills the canvas with the part of the art that is in `area`. It returns false where there was
 * nothing to paint because everything there is still loading.
 */
export function paint(
  context: CanvasRenderingContext2D,
  layout: Layout,
  area: Rect,
  pictureOf: PictureOf,
): boolean {
  const { axis, cells, edges, mirror, period } = layout;
  const cross = crossAxis(axis);
  const { width, height } = context.canvas;
  const density = { x: width / area.x.size, y: height / area.y.size };
  const rows = mirror && period[cross] ? [0, period[cross] / 2] : [0];
  let waits = false;
  let painted = false;

  for (const [slot, cell] of cellsIn(layout, area[axis])) {
    const { tile } = cell;
    if (!tile.isPicture) continue;
    const picture = pictureOf(tile, { x: cell.x.size, y: cell.y.size });
    waits ||= picture.size === undefined;
    if (!picture.size) continue;
    painted = true;

    for (const row of rows) {
      // Edges on whole texels, so that neighbours neither overlap nor leave a line.
      const texel = (each: 'x' | 'y', share: number): number => {
        const corner = (each === axis ? slotStart(edges, slot) : row) + cell[each].start;
        return Math.round((corner + share * cell[each].size - area[each].start) * density[each]);
      };
      const span = perAxis((each) => texel(each, 1) - texel(each, 0));
      const flip = perAxis((each) =>
        Number(each === axis ? isReflected(slot, cells.length, mirror) : row > 0),
      );
      context.setTransform(
        1 - 2 * flip.x,
        0,
        0,
        1 - 2 * flip.y,
        texel('x', flip.x),
        texel('y', flip.y),
      );
      if (tile.spots) drawSpots(context, picture, tile.spots, span);
      else context.drawImage(picture.image, 0, 0, span.x, span.y);
    }
  }
  return painted || !waits;
}
