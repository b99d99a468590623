/**
 * Which element of a layer plays each of its tracks, and how each element is styled. From the outside
 * in, with the wrappers in brackets:
 *
 *   .rps-clip > [.rps-depth > .rps-sticky] > [.rps-camera] > .rps-layer > [.rps-pane] > [.rps-mover]
 */
import type { CSSProperties } from 'react';
import { isCssValue } from '../../model/css-text.js';
import { asSwitches, clickEffects, toEffects } from '../../model/effects.js';
import { layerRoom } from '../../model/layer-room.js';
import {
  changesShape,
  clipsToBox,
  isWhole,
  pivotShare,
  type LayerRules,
} from '../../model/layer-rules.js';
import { layerTracks, type LayerTracks } from '../../model/layer-tracks.js';
import { CONTAINER, sum, type Room } from '../../model/room.js';
import type { SceneRules } from '../../model/scene-rules.js';
import type { Timeline } from '../../model/timeline.js';
import { isZero } from '../../model/vector.js';
import type { Styling } from '../compile.js';
import type { Style } from '../css.js';
import { depthByLayout } from '../depth-css.js';
import { withMotion } from '../motion-css.js';
import type { StackEdges } from '../../model/body.js';
import { alignAcross } from '../../model/alignment.js';
import type { BoxProps } from '../../model/box.js';
import { acrossStyle, alignStyle } from './align-style.js';

export type Wrappers = Record<'depth' | 'camera' | 'pane' | 'mover', boolean>;
export type LayerPart = 'clip' | 'depth' | 'sticky' | 'camera' | 'layer' | 'pane';

/** A layer under one set of breakpoints. */
export interface LayerModel {
  rules: LayerRules;
  scene: SceneRules;
  timeline?: Timeline;
  tracks: LayerTracks;
  room: Room;
  isReadable: boolean;
  /** Percentages cannot give a ring's tiles their size, nor one axis a share of the other. */
  isContainer: boolean;
  /** It gives a scene of automatic height that height. */
  isStrip: boolean;
  /** It does not repeat, and script may move it: by sway, or within its overscan. */
  isMoved: boolean;
  byLayout: ReturnType<typeof depthByLayout>;
}

export function modelLayer(
  rules: LayerRules,
  scene: SceneRules,
  isReadable: boolean,
  isAuto: boolean,
  stack?: StackEdges,
): LayerModel {
  const { timeline } = scene;
  const tracks = layerTracks(rules, scene, stack);
  const isContainer = !rules.isSingle || (rules.isBackground && changesShape(tracks.keyframes));
  const room = layerRoom(rules, scene, tracks, isContainer ? CONTAINER : { x: '100%', y: '100%' });
  const isStrip = isAuto && isReadable && rules.x.repeats && !rules.y.repeats && isWhole(rules.y);
  // The boxes of depth by layout take their height from the scene, so they cannot give it one.
  const byLayout = isStrip ? undefined : depthByLayout(tracks.depth, timeline);
  const isMoved =
    rules.isSingle && (!isZero(scene.sway) || rules.x.overscan * rules.y.overscan > 1);
  return {
    rules,
    scene,
    timeline,
    tracks,
    room,
    isReadable,
    isContainer,
    isStrip,
    isMoved,
    byLayout,
  };
}

export function wrappersFor(
  { rules, tracks, byLayout, isMoved }: LayerModel,
  isPinned: boolean,
): Wrappers {
  return {
    depth: !!byLayout,
    // In the still state of a pinned scene, this is the box that sticks.
    camera: isPinned || !!(tracks.camera[0] || (!byLayout && tracks.depth[0])),
    pane: !rules.isSingle || !!tracks.art[0],
    mover: isMoved,
  };
}

function boxStyle({ rules, room, isContainer }: LayerModel): Style {
  const { x, y } = rules;
  const pivot = pivotShare(rules);
  const origin = pivot ? `${pivot.x * 100}% ${pivot.y * 100}%` : 'var(--rps-focus)';
  const side = (terms?: string[]): string | undefined => terms?.[0] && sum(terms);
  return {
    ...(!isWhole(x) && { left: x.start ?? 'auto', right: x.end ?? 'auto', width: x.size }),
    ...(!isWhole(y) && { top: y.start ?? 'auto', bottom: y.end ?? 'auto', height: y.size }),
    ...(clipsToBox(x) && { overflowX: 'clip' }),
    ...(clipsToBox(y) && { overflowY: 'clip' }),
    transformOrigin: changesShape(rules.keyframes) ? origin : undefined,
    containerType: isContainer ? 'size' : undefined,
    '--rps-left': side(room.x[0]),
    '--rps-right': side(room.x[1]),
    '--rps-top': side(room.y[0]),
    '--rps-bottom': side(room.y[1]),
  };
}

/** Tracks whose wrapper the layer does not have are played by the next element inside it. */
export function styleLayer(
  model: LayerModel,
  wrappers: Wrappers,
  props: BoxProps & { style?: CSSProperties; align?: string; hidden?: boolean },
): Record<LayerPart, Styling> {
  const { style } = props;
  const { rules, timeline, tracks, isReadable } = model;
  const byLayout = wrappers.depth ? model.byLayout : undefined;
  const outer = [...(byLayout ? [] : tracks.depth), ...tracks.camera];
  const own = [
    ...(wrappers.camera ? [] : outer),
    ...(wrappers.pane ? [] : tracks.art),
    ...tracks.keyframes,
  ];
  const isContainer = rules.isOnArtboard || (byLayout && timeline!.anchor);
  // Inside a wrapper, a layer's blending and order would reach no other layer. So the outermost one has them,
  // and the clip too, which under `fade` is a wrapper of its own.
  const stacking: Style = {};
  for (const name of ['zIndex', 'mixBlendMode'] as const) {
    if (isCssValue(`${style?.[name] ?? ''}`)) stacking[name] = style![name];
  }
  // A band would else be painted on the sticky box's surface, which is as large as the scene.
  const isBand = !isWhole(rules.x) || !isWhole(rules.y);
  const surface =
    byLayout && isBand && !changesShape([...outer, ...own]) ? { willChange: 'transform' } : {};
  const clicks = isReadable ? clickEffects(tracks.keyframes, '--rps-events') : [];
  return {
    clip: {
      ...withMotion(
        { ...stacking, ...(isContainer && { display: 'block', containerType: 'size' }) },
        clicks.flatMap(asSwitches),
        timeline,
      ),
      effects: clicks,
    },
    depth: { ...byLayout?.depth, style: { ...byLayout?.depth.style, ...stacking } },
    sticky: byLayout?.sticky ?? { style: {} },
    camera: withMotion(
      wrappers.depth ? {} : stacking,
      toEffects(wrappers.camera ? outer : []),
      timeline,
    ),
    layer: withMotion(
      {
        ...boxStyle(model),
        ...(!wrappers.pane && surface),
        ...(isReadable && alignStyle(props.align)),
        // Not on the pane: a variable there triples what Chromium takes to restyle it in every frame of a sway.
        ...(!rules.isSingle && acrossStyle(alignAcross(props, rules))),
        display: props.hidden ? 'none' : undefined,
      },
      toEffects(own, style),
      timeline,
    ),
    pane: withMotion(surface, toEffects(wrappers.pane ? tracks.art : []), timeline),
  };
}
