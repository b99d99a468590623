/**
 * The warnings about bad props. Each gives the props back without the bad values, which production leaves to CSS. Every
 * call stands behind a check of NODE_ENV, so this file is not in production builds.
 */
import { MAX_TILES, readImage, readTile, type TileInput } from '../model/content.js';
import { REPEATS } from '../model/layer-rules.js';
import { readPosition } from '../model/position.js';
import { isNumber, isPositive, readLength, readSize, isWithin } from '../model/values.js';
import {
  checkBreakpoints,
  checkCamera,
  checkKeyframes,
  scrollChecks,
  leanChecks,
  timelineChecks,
} from './motion-checks.js';
import {
  callback,
  checkProps,
  isLength,
  oneOf,
  show,
  type Check,
  axes,
  isRecord,
} from './prop-checks.js';
import { warn } from './warn.js';
import { MAX_FRAMES } from '../model/limits.js';

const isSize = (value: unknown): boolean => value === 'auto' || isLength(readSize(value));
const isGap = (value: unknown): boolean =>
  isLength(readLength(value)) && !(parseFloat(value as string) < 0);

const isPosition = (value: unknown): boolean => !!readPosition(value);

const ALIGN = /^(top|bottom|left|right|center)( (top|bottom|left|right|center))?$/;
const SIZE_FIX = 'a number of pixels above 0, or a CSS length such as "50%"';

function isBoost(value: unknown): boolean {
  const { factor = 1, reverse = false } = isRecord(value)
    ? (value as Record<string, unknown>)
    : { factor: value };
  return isWithin(factor, 0) && typeof reverse === 'boolean';
}

function isFade(value: unknown): boolean {
  if (typeof value !== 'object') return /^(top|bottom|left|right|x|y|false)$/.test(`${value}`);
  return Object.entries(value!).every(
    ([side, length]) => /^(top|bottom|left|right|x|y)$/.test(side) && isGap(length ?? 0),
  );
}

export function checkSceneProps<Props extends object>(props: Props): Props {
  const input = oneOf(true, false, 'sway', 'steer');
  props = checkProps('<ParallaxScene>', props, {
    height: [isSize, SIZE_FIX],
    focus: [isPosition, 'a CSS position such as "78% 70%"'],
    ...scrollChecks(),
    scroll: oneOf('exit', 'cover', 'enter', 'pin', 'page', false),
    ...timelineChecks(),
    distance: [isSize, 'pixels above 0, a CSS length such as "200svh", or "auto"'],
    fade: [isFade, '"top", "bottom", "left", "right", "x", "y", or lengths such as {bottom: 120}'],
    ...leanChecks(),
    velocity: axes(),
    pointer: input,
    tilt: input,
    sway: axes(),
    steer: axes(),
    onPausedChange: callback(),
  });
  return checkBreakpoints(
    '<ParallaxScene>',
    checkCamera(props as Props & { pan?: unknown }),
    checkSceneProps,
  );
}

function hasSoundSize(source: unknown): boolean {
  const { width, height } = source as Record<string, unknown>;
  return [width, height].every((size) => size === undefined || isPositive(size));
}

function isSoundTile(tile: TileInput<unknown>): boolean {
  const read = readTile(tile);
  return read?.space ? isGap((tile as { gap: unknown }).gap) : !!read && hasSoundSize(tile);
}

function checkTiles(tiles: unknown): void {
  if (!Array.isArray(tiles) || !tiles.length) {
    return warn(`<Layer> tiles is ${show(tiles)}, so nothing is drawn. List at least one tile.`);
  }
  if (tiles.length > MAX_TILES) {
    return warn(
      `<Layer> tiles has ${tiles.length} entries and is refused. Use at most ${MAX_TILES}.`,
    );
  }
  const bad = tiles.findIndex((tile) => !isSoundTile(tile));
  if (bad >= 0) {
    warn(
      `<Layer> tiles[${bad}] is ${show(tiles[bad])}. Use a URL, {src, width, height}, ` +
        '{content, width} or {gap}, with sizes above 0.',
    );
  } else if (tiles.every((tile) => readTile(tile)?.space)) {
    warn('<Layer> tiles has only gaps, so nothing is drawn. Add an image or {content, width}.');
  }
}

export function checkImageProps(component: string, props: object): void {
  const isImage = (value: unknown): boolean => !!readImage(value) && hasSoundSize(value);
  checkProps(component, props, {
    src: [isImage, 'a URL, or {src, width, height} with sizes above 0'],
    sources: [
      (value) => Array.isArray(value) && value.every((source) => isImage(source?.src)),
      'a list of {media, src}',
    ],
    onLoad: callback(),
    onError: callback(),
    scrub: oneOf(true, false),
    frames: [
      (value) =>
        Array.isArray(value) && isWithin(value.length, 1, MAX_FRAMES) && value.every(isImage),
      `a list of 1 to ${MAX_FRAMES} images`,
    ],
  });
}

export function checkLayerProps<Props extends object>(component: string, props: Props): Props {
  const { src, tiles } = props as Record<string, unknown>;
  const offset: Check = [
    (value) => value === 'auto' || isLength(readLength(value)),
    'a finite number of pixels, or a CSS length such as "10%"',
  ];
  props = checkProps(component, props, {
    depth: [isNumber, 'a finite number: 0 moves with the page, 1 is the horizon'],
    rate: axes(),
    drift: axes(),
    boost: [isBoost, 'a number from 0 up, or {factor, reverse}'],
    overscan: axes(1),
    repeat: oneOf(...REPEATS),
    fit: oneOf('cover', 'contain'),
    tileSize: [
      (value) => value === 'fit' || value === 'natural' || isLength(readSize(value)),
      `"fit", "natural", ${SIZE_FIX}`,
    ],
    top: offset,
    bottom: offset,
    left: offset,
    right: offset,
    width: [isSize, SIZE_FIX],
    height: [isSize, SIZE_FIX],
    gap: [isGap, 'a number of pixels from 0 up, or a CSS length'],
    align: [(value) => ALIGN.test(value as string), '"center", "top", "bottom left" or the like'],
    origin: [isPosition, 'a CSS position such as "center" or "40px bottom"'],
    onTileChange: callback(),
  });
  checkImageProps(component, props);
  if (tiles) checkTiles(tiles);
  if (tiles && src) warn('<Layer> src is ignored beside tiles. Use two layers.');
  return checkBreakpoints(component, checkKeyframes(component, props), (each) =>
    checkLayerProps(component, each),
  );
}
