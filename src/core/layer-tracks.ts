/** How a scene's scroll moves one layer, as tracks, and the room that its art needs for that. */
import { depthTrack } from './depth.js';
import { bleed, holdsBoth, pivotShare, type LayerRules } from './layer-rules.js';
import { keyframeRoom, scrollRoom, shiftRoom, type Room } from './room.js';
import type { SceneRules } from './scene-rules.js';
import { shiftsBothWays, type Timeline } from './timeline.js';
import { constantAt, type Track } from './track.js';
import { clamp, perAxis, type Axis } from './vector.js';

export interface LayerTracks {
  /** Depth, zoom and pan, which move the whole box. The zoom is about the scene's focus. */
  camera: Track<number>[];
  /** The layer's own, inside those and about its own pivot. */
  keyframes: Track[];
  /** The pan that moves the art inside the box. */
  art: Track<number>[];
}

/**
 * The part of a layer's depth that moves its whole box. The rest would pull art off an edge of the
 * scene, so it moves the art inside the box instead, as far as there is room.
 */
export function boxDepth(rules: LayerRules, timeline: Timeline): number {
  const { axis, shiftsFrom } = timeline;
  const { holdsStart, holdsEnd } = rules[axis];
  // Which side a horizontal scroll starts on is not known on the server.
  const isOneWay = axis === 'y' && !shiftsBothWays(timeline);
  const holdsAny = holdsStart || holdsEnd || (rules.isOnArtboard && rules.isBackground);
  if (!isOneWay || rules.isOnArtboard) return holdsAny ? clamp(rules.depth, 0, 1) : rules.depth;
  const [ahead, behind] = shiftsFrom ? [holdsEnd, holdsStart] : [holdsStart, holdsEnd];
  return clamp(rules.depth, ahead ? 0 : -Infinity, behind ? 1 : Infinity);
}

/** Art that fills the scene gets room on both sides where depth shifts it both ways. */
function scrollRoomShare(rules: LayerRules, timeline?: Timeline): number {
  const along = timeline && shiftsBothWays(timeline) && rules[timeline.axis];
  return along && along.framed && holdsBoth(along) ? boxDepth(rules, timeline) / 2 : 0;
}

function depthTracks(rules: LayerRules, timeline: Timeline): Track<number>[] {
  const { axis, shiftsUntil, shiftsFrom } = timeline;
  const { holdsStart, holdsEnd } = rules[axis];
  const depth = boxDepth(rules, timeline);
  if (!holdsStart && !holdsEnd) return depthTrack(depth, timeline);

  const roomShare = scrollRoomShare(rules, timeline);
  // A band has no such room: it waits on its edge for as long as leaving it could be seen.
  const waits = shiftsBothWays(timeline) && !roomShare;
  const parts: Partial<Timeline>[] = waits
    ? [
        {
          shiftsUntil: holdsEnd || axis === 'x' ? ['entry', 100] : shiftsUntil,
          shiftsFrom: undefined,
        },
        {
          shiftsFrom: holdsStart || axis === 'x' ? ['exit', 0] : shiftsFrom,
          shiftsUntil: undefined,
        },
      ]
    : [{}];
  return parts
    .flatMap((part) => depthTrack(depth, { ...timeline, ...part }))
    .map((track) => ({ ...track, roomShare }));
}

/** The same track with other values, unless it then changes nothing. */
function mapped(
  track: Track<number>,
  neutral: number,
  change: (value: number) => number,
): Track<number>[] {
  const values = track.values.map(change);
  return values.some((value) => value !== neutral) ? [{ ...track, values }] : [];
}

export function layerTracks(rules: LayerRules, scene: SceneRules): LayerTracks {
  const { timeline } = scene;
  const { x, y, isContent, isSingle, isBackground, isOnArtboard } = rules;
  const zoomRate = isContent && !rules.hasOwnRate ? 0 : Math.max(x.rate, y.rate, 0);
  const camera = [
    ...(timeline ? depthTracks(rules, timeline) : []),
    ...scene.zoom.flatMap((track) =>
      mapped(track, 1, (zoom) => 1 + zoomRate * Math.max(zoom - 1, 0)),
    ),
  ];

  const art: Track<number>[] = [];
  for (const track of scene.pan) {
    const { framed, holdsStart, holdsEnd, overscan, rate } = rules[track.property as Axis];
    const isRow = !isSingle && !x.repeats && !y.repeats && track.property === 'x';
    // The artboard has room for a rate of 1.
    const share = isOnArtboard && isBackground && !framed ? clamp(rate, 0, 1) : rate;
    if (framed || isRow) art.push(...mapped(track, 0, (pan) => -share * pan));
    else if (!isContent || overscan > 1) {
      // A band moves only into its edge.
      const [min, max] = [holdsEnd ? 0 : -Infinity, holdsStart ? 0 : Infinity];
      camera.push(...mapped(track, 0, (pan) => clamp(-share * pan, min, max)));
    }
  }

  const stilled = <T extends Track>(tracks: T[]): T[] =>
    tracks.map((track) =>
      timeline || track.loop ? track : (constantAt(track, scene.rests ? track.rest : 0) as T),
    );
  return { camera: stilled(camera), keyframes: stilled(rules.keyframes), art: stilled(art) };
}

/** CSS lengths: the size of a layer's box, and of the view that scrolls its scene. */
export interface RoomSizes extends Record<Axis, string> {
  view: string;
}

/** The room that a layer's art has past its box, for overscan, sway, scroll, pan and keyframes. */
export function layerRoom(
  rules: LayerRules,
  scene: SceneRules,
  { camera, keyframes, art }: LayerTracks,
  size: RoomSizes,
): Room {
  const share = scrollRoomShare(rules, scene.timeline);
  const scroll = perAxis((axis) =>
    share && axis === scene.timeline!.axis ? [scrollRoom(share, size.view, size[axis])] : [],
  );
  // A picture that only shrinks, by a constant or from one size to another, is meant to be seen whole.
  const [only, ...others] = keyframes.filter(({ property }) => property !== 'opacity');
  const shrinks = rules.isSingle && only?.property === 'scale' && only.values.length < 3;
  const pans = camera.filter(({ range, property }) => !range && property !== 'scale');
  const pivot = pivotShare(rules);
  const reach = perAxis((axis) => {
    const focus = scene.focus[axis];
    const at = pivot?.[axis] ?? (/^[\d.]+%$/.test(focus) ? parseFloat(focus) / 100 : 1);
    return Math.max(at, 1 - at);
  });
  const moves = shrinks && !others.length ? pans : [...pans, ...keyframes];
  const forKeyframes = keyframeRoom(moves, size, reach, scroll);
  const forPan = shiftRoom(art, size);
  const isZoomed = camera.some(({ property }) => property === 'scale');

  return perAxis((axis) => {
    const own = rules[axis];
    const sway = bleed(own, scene.sway[axis]);
    const side = (index: 0 | 1, isHeld: boolean): string[] => [
      ...(own.overscan > 1 ? [`${size[axis]}*${(own.overscan - 1) / 2}`] : []),
      ...(sway ? [`${sway}px`] : []),
      ...scroll[axis],
      // Scaled, the last row of pixels is only partly painted.
      ...(isZoomed && isHeld && !own.repeats ? ['1px'] : []),
      // A row starts at the box, wherever the pan takes it.
      ...(own.repeats || rules.isSingle || axis === 'y' || index ? forPan[axis][index] : []),
      ...(isHeld && (own.repeats || rules.isBackground) ? forKeyframes[axis][index] : []),
    ];
    return [side(0, own.holdsStart), side(1, own.holdsEnd)];
  });
}
