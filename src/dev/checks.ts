/**
 * The warnings about bad props. They only speak: the readers in `core/` drop the bad values. Every
 * call stands behind a check of NODE_ENV, so this file is not in production builds.
 */
import { readAlign } from '../core/alignment.js';
import { isCssValue } from '../core/css-text.js';
import { readLayerRules, REPEATS } from '../core/layer-rules.js';
import { MAX_TILES, readImage, readTile } from '../core/tiles.js';
import { isNumber, isPositive, isWithin, readLength, readSize } from '../core/values.js';
import type { LayerProps, LayerTile } from '../react/layer-props.js';
import { callback, checkProps, oneOf, parses, show, type Rule } from './prop-rules.js';
import type { SceneProps } from '../react/useSceneValue.js';
import { warn } from './warn.js';

function axes(min = -Infinity): Rule {
  const isValid = (value: unknown): boolean => isWithin(value, min);
  return [
    (value) =>
      value && typeof value === 'object'
        ? Object.entries(value).every(
            ([key, item]) => /^[xy]$/.test(key) && (item === undefined || isValid(item)),
          )
        : isValid(value),
    `a finite number${min > -Infinity ? ` of at least ${min}` : ''}, or {x, y} of such numbers`,
  ];
}

function range(max: number, words: string): Rule {
  const isValid = (value: unknown): boolean => isWithin(value, 0, max);
  return [
    (value) => (Array.isArray(value) ? value.length === 2 && value.every(isValid) : isValid(value)),
    `a number ${words}, or [from, to] of such numbers`,
  ];
}

const isSize = (value: unknown): boolean => value === 'auto' || parses('width', readSize(value));
const isGap = (value: unknown): boolean => parses('width', readLength(value));

const SIZE_FIX = 'a number of pixels above 0, or a CSS length such as "50%"';

export function checkSceneProps(props: SceneProps): void {
  const input = oneOf(true, false, 'sway', 'steer');
  checkProps('<ParallaxScene>', props, {
    height: [isSize, SIZE_FIX],
    focus: [
      (value) => isCssValue(value) && parses('object-position', value),
      'a CSS position such as "78% 70%"',
    ],
    scroll: oneOf('exit', 'cover', false),
    velocity: axes(),
    pointer: input,
    tilt: input,
    sway: axes(),
    steer: axes(),
    reducedMotion: oneOf('user', 'always', 'never'),
    onPausedChange: callback(),
  });
}

function hasSoundSize(source: unknown): boolean {
  const { width, height } = source as Record<string, unknown>;
  return [width, height].every((size) => size === undefined || isPositive(size));
}

function isSoundTile(tile: LayerTile): boolean {
  const kind = readTile(tile)?.kind;
  return kind === 'gap' ? isGap((tile as { gap: unknown }).gap) : !!kind && hasSoundSize(tile);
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
  } else if (tiles.every((tile) => readTile(tile)?.kind === 'gap')) {
    warn('<Layer> tiles has only gaps, so nothing is drawn. Add an image or {content, width}.');
  }
}

export function checkLayerProps(component: string, props: LayerProps): void {
  const offset: Rule = [
    (value) => value === 'auto' || parses('top', readLength(value)),
    'a finite number of pixels, or a CSS length such as "10%"',
  ];
  checkProps(component, props, {
    src: [
      (value) => !!readImage(value) && hasSoundSize(value),
      'a URL, or {src, width, height} with sizes above 0',
    ],
    depth: [isNumber, 'a finite number: 0 moves with the page, 1 is the horizon'],
    rate: axes(),
    drift: axes(),
    overscan: axes(1),
    repeat: oneOf(...REPEATS),
    fit: oneOf('cover', 'contain'),
    tileSize: [
      (value) => value === 'fit' || value === 'natural' || parses('width', readSize(value)),
      `"fit", "natural", ${SIZE_FIX}`,
    ],
    top: offset,
    bottom: offset,
    left: offset,
    right: offset,
    width: [isSize, SIZE_FIX],
    height: [isSize, SIZE_FIX],
    gap: [isGap, 'a number of pixels from 0 up, or a CSS length'],
    align: [(value) => !!readAlign(value), '"center", "top", "bottom left" or the like'],
    opacity: range(1, 'from 0 to 1'),
    scale: range(Infinity, 'from 0 up'),
    onTileChange: callback(),
    onLoad: callback(),
    onError: callback(),
  });
  if (props.tiles) checkTiles(props.tiles);
  if (props.tiles && props.src) warn('<Layer> src is ignored beside tiles. Use two layers.');
  const { x, y } = readLayerRules(props, { tiles: [], listed: !!props.tiles });
  if (props.scale !== undefined && (x.repeats || y.repeats)) {
    warn(`${component} scale is ignored on a layer that repeats. Use tileSize there.`);
  }
}

/** For the camera's methods, which take numbers and points. */
export function checkNumbers(method: string, ...values: unknown[]): void {
  const isSound = (value: unknown): boolean => value === undefined || isNumber(value);
  for (const value of values) {
    const { x, y } = (typeof value === 'object' ? (value ?? {}) : { x: value }) as Record<
      string,
      unknown
    >;
    if (isSound(x) && isSound(y)) continue;
    warn(
      `${method}() got a value that is not a finite number, and ignored it. Check the arithmetic.`,
    );
  }
}

export function checkPoint(method: string, point: unknown): void {
  if (point && typeof point === 'object') return checkNumbers(method, point);
  warn(`${method}() got no point, and stayed where it was. Pass {x, y}.`);
}
