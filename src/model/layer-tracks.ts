/** How a scene's scroll moves one layer, as tracks. */
import { depthTrack } from './depth.js';
import { meetsBoth, type LayerRules } from './layer-rules.js';
import { PROPERTIES } from './properties.js';
import type { SceneRules } from './scene-rules.js';
import type { Timeline, RangeName } from './timeline.js';
import { withoutScroll, type Track } from './track.js';
import { clamp } from './values.js';
import { type Axis } from './vector.js';
import type { StackEdges } from './body.js';

/** From the outside in. */
export interface LayerTracks {
  /** Two for a band that waits on its edge. */
  depth: Track<number>[];
  /** The zoom, about the scene's focus, and the pan where it moves the whole box. */
  camera: Track<number>[];
  /** The layer's own, about its own pivot. */
  keyframes: Track[];
  /** The pan where it moves the art inside the box. */
  art: Track<number>[];
}

/** Pixels of scroll that a layer's depth is defined over, which is more than any scene needs. */
export const DEPTH_REACH = 100_000;

/**
 * The part of a layer's depth that moves its whole box. The rest would pull art off an edge of the
 * scene, so it moves the art inside the box instead, as far as there is room.
 */
export function boxDepth(rules: LayerRules, { axis, mode }: Timeline): number {
  const { meetsStart, meetsEnd } = rules[axis];
  // Which side a horizontal scroll starts on is not known on the server.
  const isOneWay = axis === 'y' && mode !== 'cover' && !rules.isOnArtboard;
  const meetsAny = meetsStart || meetsEnd || (rules.isOnArtboard && rules.isBackground);
  const ahead = isOneWay ? (mode === 'exit' ? meetsEnd : meetsStart) : meetsAny;
  const behind = isOneWay ? (mode === 'exit' ? meetsStart : meetsEnd) : meetsAny;
  return clamp(rules.depth, ahead ? 0 : -Infinity, behind ? 1 : Infinity);
}

/** Art that fills the scene gets room on both sides where depth shifts it both ways. */
export function hasScrollRoom(rules: LayerRules, timeline?: Timeline): boolean {
  const along = timeline?.mode === 'cover' && rules[timeline.axis];
  return !!along && along.fillsBox && meetsBoth(along);
}

function depthTracks(rules: LayerRules, timeline: Timeline): Track<number>[] {
  const { axis, mode } = timeline;
  const { meetsStart, meetsEnd } = rules[axis];
  const depth = boxDepth(rules, timeline);
  const isBand = mode === 'cover' && (meetsStart || meetsEnd) && !hasScrollRoom(rules, timeline);
  if (!isBand) return depthTrack(depth, timeline, DEPTH_REACH);

  // A band has no room, so it waits on its edge for as long as leaving it could be seen.
  const side = (waits: boolean, name: RangeName, anchor: number): Track<number>[] =>
    depthTrack(depth, { ...timeline, anchor }, DEPTH_REACH).map((track) => ({
      ...track,
      anchor: waits || axis === 'x' ? [name, anchor] : ['cover', 50],
    }));
  return [...side(meetsEnd, 'entry', 100), ...side(meetsStart, 'exit', 0)];
}

/** The same track with other values, unless it then changes nothing. The camera rests at its first stop. */
function mapped(track: Track<number>, change: (value: number) => number): Track<number>[] {
  const values = track.values.map(change);
  const { neutral } = PROPERTIES[track.property];
  return values.some((value) => value !== neutral) ? [{ ...track, values, rest: values[0]! }] : [];
}

export function layerTracks(own: LayerRules, scene: SceneRules, stack?: StackEdges): LayerTracks {
  const rules = { ...own, y: { ...own.y, ...(!own.y.fillsBox && stack) } };
  const { x, y, isContent, isSingle, isBackground, isOnArtboard, keyframes } = rules;
  const zoomRate = rules.zooms ? Math.max(x.rate, y.rate, 0) : 0;
  const camera = scene.zoom.flatMap((track) =>
    mapped(track, (zoom) => 1 + zoomRate * Math.max(zoom - 1, 0)),
  );

  const art: Track<number>[] = [];
  for (const track of scene.pan) {
    const { fillsBox, meetsStart, meetsEnd, overscan, rate } = rules[track.property as Axis];
    const isRow = !isSingle && !x.repeats && !y.repeats && track.property === 'x';
    // The artboard has room for a rate of 1.
    const share = isOnArtboard && isBackground && !fillsBox ? clamp(rate, 0, 1) : rate;
    if (fillsBox || isRow) art.push(...mapped(track, (pan) => -share * pan));
    else if (!isContent || overscan > 1 || rules.overflows) {
      // A band moves only into its edge.
      const min = meetsEnd ? 0 : -Infinity;
      const max = meetsStart ? 0 : Infinity;
      camera.push(...mapped(track, (pan) => clamp(-share * pan, min, max)));
    }
  }

  const { timeline } = scene;
  const played = <Value extends number | string>(tracks: Track<Value>[]): Track<Value>[] =>
    timeline ? tracks : withoutScroll(tracks);
  return {
    depth: timeline ? depthTracks(rules, timeline) : [],
    camera: played(camera),
    keyframes: played(keyframes),
    art: played(art),
  };
}
