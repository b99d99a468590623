import { percent, type Rect } from '../model/box.js';
import { evenDepth } from '../model/edits.js';
import {
  createLayer,
  withoutUnset,
  type EditorLayer,
  type Props,
  type Size,
} from '../model/scene.js';
import { findJoins, type Join } from './joins.js';
import { inPaintOrder } from './order.js';
import { assignRoles, hangs, isPillar, shapeOf, type Part, type Picture } from './roles.js';
import { horizonOf, mean } from './traits.js';

export interface Arrangement {
  layers: EditorLayer[];
  artboard?: Size;
  /** The colours of a sky, for a whole picture that came with nothing behind it. */
  sky?: string[];
  /** What the scene is to keep in view when it crops, as a CSS position. */
  focus?: string;
  /** The picture as its own program drew it, where the layers do not add up to that. */
  flat?: EditorLayer;
}

/** Where a sheet or a strip is drawn, in shares of the canvas. */
interface Band {
  part: Part;
  top: number;
  height: number;
}

/** With no painting to go by, the tallest strip gets this share of the height. */
const TALLEST_STRIP = 0.66;
const TALLEST_OBJECT = 0.5;
const TALLEST_FLYER = 0.22;
const SMALLEST_OBJECT = 0.06;
const LOWEST_HORIZON = 0.93;

const DAY_SKY = ['#2f7fd0', '#5aa9e6', '#9fd3f3'];
/** Pale specks need the dark. */
const NIGHT_SKY = ['#070a24', '#1a1f4d'];

const withRole = (parts: Part[], ...roles: string[]) =>
  parts.filter(({ role }) => roles.includes(role));
const stands = (part: Part) =>
  part.traits.bounds.bottom > 0.97 && part.traits.bottomEdge > 0.1 && !hangs(part);

/** The painting that the pictures belong to, in their own pixels. */
function canvasOf(parts: Part[], [join]: Join[]): Size {
  if (join) {
    const height = join.canopy.asset.height + join.pillar.asset.height + join.ground.asset.height;
    return { width: (height * 16) / 9, height };
  }
  const painting = withRole(parts, 'sheet').sort((a, b) => a.asset.width - b.asset.width)[0];
  const [back] = withRole(parts, 'back');
  if (painting) return painting.asset;
  const tallest = (role: string) =>
    Math.max(0, ...withRole(parts, role).map(({ asset }) => asset.height));
  if (back && shapeOf(back.asset) >= 1 && back.asset.height >= tallest('strip')) return back.asset;
  const height = tallest('strip') / TALLEST_STRIP || Math.max(tallest('object') / 0.35, 1);
  return { width: (height * 16) / 9, height };
}

/** Strips stand on the bottom edge. One that would hide the strip behind it sinks until it does not. */
function stackBands(parts: Part[], canvas: Size, joins: Join[]): Band[] {
  let toCome = withRole(parts, 'strip').filter(stands).length;
  let horizon: number | undefined;
  let flying = 0;
  return withRole(parts, 'sheet', 'strip').map((part) => {
    if (part.role === 'sheet') return { part, top: 0, height: 1 };
    const height = Math.min(part.asset.height / canvas.height, 0.85);
    if (hangs(part)) return { part, top: 0, height };
    if (joins.some(({ ground }) => ground === part)) return { part, top: 1 - height, height };
    if (!stands(part) || (part.clues.isCloud && part.traits.bottomEdge < 0.9)) {
      if ((part.clues.nearness ?? 0) > 0.6) return { part, top: 1 - height, height };
      return { part, top: 0.06 + 0.1 * (flying++ % 4), height };
    }
    const own = horizonOf(part.traits) * height;
    const step = horizon === undefined ? 0 : Math.min(0.1, (LOWEST_HORIZON - horizon) / toCome);
    // A row of separate trees cannot sink: it would lose its feet.
    const sunk = horizon === undefined || part.traits.bottomEdge < 0.9 ? 0 : horizon + step - own;
    const top = Math.max(1 - height, sunk);
    horizon = Math.max(horizon ?? 0, top + own);
    toCome--;
    return { part, top, height };
  });
}

/** The lowest point of a band's skyline between two places across the canvas. */
function groundBetween(
  { part, top, height }: Band,
  from: number,
  to: number,
  canvas: Size,
): number {
  const { skyline, isSeamless } = part.traits;
  const tileWidth = (height * shapeOf(part.asset)) / shapeOf(canvas);
  const tops = Array.from({ length: 9 }, (_, index) => {
    const tiles = Math.max(0, from + ((to - from) * index) / 8) / tileWidth;
    const column = Math.floor((tiles % 1) * skyline.length);
    return skyline.at(!isSeamless && tiles % 2 >= 1 ? -1 - column : column)!;
  });
  return top + Math.max(...tops) * height;
}

/** The first is near the middle, where a phone shows it, and each next one goes in a wide gap. */
const spot = (index: number) => 0.1 + 0.8 * ((0.58 + index * 0.618) % 1);

/** A pillar's cut ends must not show, so they are behind a canopy, or else at the picture's edges. */
function pillarHeight(bands: Band[]): number {
  const canopies = bands.filter(({ part }) => part.role === 'strip' && hangs(part));
  return 1 - Math.max(0, ...canopies.map(({ height }) => height));
}

/** The bands repeat, and each copy has a stump that needs the pillar. */
function placeJoined({ pillar, canopy, left }: Join, canvas: Size): Rect[] {
  const period = canopy.asset.width;
  return Array.from({ length: Math.ceil((canvas.width - left) / period) }, (_, copy) => ({
    left: (left + copy * period) / canvas.width,
    top: canopy.asset.height / canvas.height,
    width: pillar.asset.width / canvas.width,
    height: pillar.asset.height / canvas.height,
  }));
}

function placeObject(part: Part, parts: Part[], bands: Band[], canvas: Size) {
  const objects = withRole(parts, 'object');
  const tallest = Math.max(...objects.map(({ asset }) => asset.height)) / canvas.height;
  const scale = Math.min(1, TALLEST_OBJECT / tallest);
  const natural = Math.max((part.asset.height / canvas.height) * scale, SMALLEST_OBJECT);
  const height = Math.min(
    isPillar(part) ? pillarHeight(bands) : natural,
    part.clues.isFlying ? TALLEST_FLYER : 1,
    (0.5 * shapeOf(canvas)) / shapeOf(part.asset),
  );
  const width = (height * shapeOf(part.asset)) / shapeOf(canvas);
  const index = objects.indexOf(part);
  const left = Math.min(Math.max(spot(index) - width / 2, 0), 1 - width);
  if (isPillar(part)) return { left, top: (1 - height) / 2, width, height };
  if (hangs(part)) return { left, top: 0, width, height };
  if (part.clues.isFlying) return { left, top: 0.08 + 0.2 * ((index * 0.41) % 1), width, height };

  const grounds = bands.filter((band) => stands(band.part) && band.part.traits.bottomEdge > 0.9);
  const isInFront = (band: Band) => parts.indexOf(band.part) > parts.indexOf(part);
  const levelOf = (band: Band) => groundBetween(band, left, left + width, canvas);
  const [front, behind] = [grounds.find(isInFront), grounds.findLast((band) => !isInFront(band))];
  // Its foot is tucked behind the ground in front of it, or else set well into the ground behind.
  const alone = stands(part) ? 1 : 0.5 + height / 2;
  const foot = front ? levelOf(front) + 0.02 : behind ? (2 * levelOf(behind) + 1) / 3 : alone;
  return { left, top: Math.min(foot, 1) - height, width, height };
}

/** Sheets of unlike widths line up only as rings, which all take their scale from the height. */
function sheetsRepeat(parts: Part[]): boolean {
  const sheets = withRole(parts, 'sheet');
  const painting = withRole(parts, 'sheet', 'back').filter(
    ({ asset }) => asset.height === sheets[0]?.asset.height,
  );
  const isPanorama = ({ asset, traits }: Part) => traits.isSeamless && shapeOf(asset) > 2.2;
  return (
    new Set(painting.map(({ asset }) => asset.width)).size > 1 ||
    (sheets.length > 0 && sheets.every(isPanorama))
  );
}

/** A set is all pixel art or none. Its cut-outs say which, since their edges are the clearest sign. */
function isPixelSet(parts: Part[]): boolean {
  const cutOuts = parts.filter(({ traits }) => !traits.isOpaque);
  return mean((cutOuts.length ? cutOuts : parts).map(({ isPixelArt }) => Number(isPixelArt))) > 0.5;
}

function skyFor(parts: Part[]): string[] | undefined {
  if (withRole(parts, 'back').length) return undefined;
  if (withRole(parts, 'texture').some(({ traits }) => mean(traits.color) > 0.7)) return NIGHT_SKY;
  return withRole(parts, 'sheet', 'strip').length ? DAY_SKY : undefined;
}

/** Lays loose pictures out as one scene, from what they show and what they are called. */
export function arrange(pictures: Picture[]): Arrangement {
  const parts = inPaintOrder(assignRoles(pictures));
  const joins = findJoins(parts);
  const isJoined = (part: Part) =>
    joins.some(({ pillar, canopy, ground }) => [pillar, canopy, ground].includes(part));
  const canvas = canvasOf(parts, joins);
  const bands = stackBands(parts, canvas, joins);
  const repeats = sheetsRepeat(parts);
  const pixelated = isPixelSet(parts) || undefined;
  // Objects need an artboard to stay on their spot, and their ground must be on it with them.
  const artboard = withRole(parts, 'object').length
    ? { width: Math.round(1080 * shapeOf(canvas)), height: 1080 }
    : undefined;
  const vertical = (share: number) =>
    artboard ? Math.round(share * artboard.height) + 0 : percent(share) ? `${percent(share)}%` : 0;
  const ring = (part: Part, index: number) => ({
    repeat: 'x',
    mirror: (!part.traits.isSeamless && !isJoined(part)) || undefined,
    drift: part.clues.isCloud ? -3 - 2 * index : undefined,
  });

  function objectProps(part: Part): Props[] {
    const join = joins.find(({ pillar }) => pillar === part);
    const places = join ? placeJoined(join, canvas) : [placeObject(part, parts, bands, canvas)];
    const across = (share: number) => Math.round(share * artboard!.width);
    return places.map(({ left, top, width, height }) => ({
      fit: 'contain',
      left: across(left),
      top: vertical(top),
      width: across(width),
      height: vertical(height),
    }));
  }

  function propsOf(part: Part, index: number): Props {
    if (part.role === 'texture') return { repeat: 'both' };
    if (part.role !== 'strip')
      return repeats && part.asset.height === canvas.height ? ring(part, index) : {};
    const { top, height } = bands.find((band) => band.part === part)!;
    const edge =
      top + height > 0.999 ? { bottom: vertical(1 - top - height) } : { top: vertical(top) };
    return { ...ring(part, index), ...edge, height: vertical(height) };
  }

  const shown = parts.filter(({ role }) => role !== 'spare');
  // With no back, the horizon is left for the sky that the scene has or will get.
  const first = Number(!withRole(parts, 'back').length);
  // What is joined must move as one, and so must a pillar and the bands that hide its ends.
  const planeOf = (part: Part) =>
    joins.some(({ pillar }) => pillar.clues.plane === part.clues.plane) &&
    (isJoined(part) || isPillar(part))
      ? String(part.clues.plane)
      : part;
  const planes = [...new Set(shown.map(planeOf))];
  const layers = parts.flatMap((part) => {
    const index = Math.max(0, planes.indexOf(planeOf(part)));
    const depth = evenDepth(index + first, planes.length + first);
    return (part.role === 'object' ? objectProps(part) : [propsOf(part, index)]).map((own) => {
      const props = withoutUnset({ depth, ...own, pixelated, artboard: artboard && true });
      const layer = createLayer('Image', props, [part.asset]);
      return part.role === 'spare' ? { ...layer, hidden: true } : layer;
    });
  });
  // A wide screen crops the sky, unless something hangs there.
  const hasCanopy = withRole(parts, 'strip', 'object').some(hangs);
  return {
    layers,
    artboard,
    sky: skyFor(parts),
    focus: artboard && bands.length ? `50% ${hasCanopy ? 50 : 100}%` : undefined,
  };
}
