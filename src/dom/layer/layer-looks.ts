import type { CSSProperties } from 'react';
import { clickChannels, toChannels } from '../../core/channels.js';
import { isCssValue } from '../../core/css-text.js';
import { clipsToBox, pivotShare, type AxisRules, type LayerRules } from '../../core/layer-rules.js';
import { layerRoom, layerTracks, type LayerTracks } from '../../core/layer-tracks.js';
import { CONTAINER, sum, VIEW, type Room } from '../../core/room.js';
import type { SceneRules } from '../../core/scene-rules.js';
import { turnsOrScales } from '../../core/track.js';
import type { Look, Style } from '../motion/look.js';

/** How the three elements of a layer that scrolling can move are styled. */
export interface LayerLooks {
  /** As large as the scene. */
  outer: Look;
  /** The layer's box. */
  root: Look;
  frame: Look;
  tracks: LayerTracks;
  room: Room;
}

/** What the looks need to know of the props, beside the rules. */
export interface LayerFacts {
  isHidden: boolean;
  isReadable: boolean;
  hasClass: boolean;
  /** Those of the layer's own styles that can clash with its motion, or that need to see other layers. */
  style: CSSProperties;
}

export const CLASHING_STYLE =
  /^(translate|rotate|scale|transform|animation.*|zIndex|mixBlendMode)$/;

/** These can reach a style sheet, through `breakpoints`. */
function asCss(value: unknown): string | undefined {
  return value != null && isCssValue(`${value as string}`) ? `${value as string}` : undefined;
}

function isWhole({ start, end }: AxisRules): boolean {
  return start === '0px' && end === '0px';
}

function boxStyle(rules: LayerRules): Style {
  const { x, y } = rules;
  const pivot = pivotShare(rules);
  const origin = pivot ? `${pivot.x * 100}% ${pivot.y * 100}%` : 'var(--rps-focus)';
  return {
    ...(!isWhole(x) && { left: x.start ?? 'auto', right: x.end ?? 'auto', width: x.size }),
    ...(!isWhole(y) && { top: y.start ?? 'auto', bottom: y.end ?? 'auto', height: y.size }),
    overflowX: clipsToBox(x) ? 'clip' : undefined,
    overflowY: clipsToBox(y) ? 'clip' : undefined,
    transformOrigin: turnsOrScales(rules.keyframes) ? origin : undefined,
  };
}

export function describeLayer(rules: LayerRules, scene: SceneRules, facts: LayerFacts): LayerLooks {
  const { timeline } = scene;
  const tracks = layerTracks(rules, scene);
  const { camera, keyframes, art } = tracks;

  // Percentages cannot give a ring's tiles their size, nor one axis a share of the other.
  const isContainer = !rules.isSingle || (rules.isBackground && turnsOrScales(keyframes));
  const size = isContainer ? CONTAINER : { x: '100%', y: '100%' };
  const room = layerRoom(rules, scene, tracks, { ...size, view: VIEW[timeline?.axis ?? 'y'] });
  const side = (terms: string[]): string | undefined => (terms.length ? sum(terms) : undefined);

  // Depth alone needs no element of its own, unless the root's `translate` or `animation` may be taken.
  const { zIndex, mixBlendMode, ...clashing } = facts.style;
  const isRootTaken =
    facts.hasClass ||
    Object.keys(clashing).length > 0 ||
    keyframes.some(({ property, loop }) => loop || /^[xy]$/.test(property));
  const usesOuter = camera.length > 1 || (camera.length > 0 && (isRootTaken || !camera[0]!.range));
  const own = toChannels(usesOuter ? keyframes : [...camera, ...keyframes], clashing);
  // Not on the root: a browser restyles an element in full while a variable is animated on it.
  const clicks = facts.isReadable ? clickChannels(keyframes, '--rps-events') : [];
  return {
    tracks,
    room,
    outer: usesOuter
      ? {
          timeline,
          channels: [...toChannels(camera), ...clicks],
          style: {
            display: 'block',
            transformOrigin: 'var(--rps-focus)',
            zIndex: asCss(zIndex),
            mixBlendMode: asCss(mixBlendMode),
          },
        }
      : { timeline, channels: clicks },
    root: {
      timeline,
      channels: own,
      style: {
        ...boxStyle(rules),
        containerType: isContainer ? 'size' : undefined,
        display: facts.isHidden ? 'none' : undefined,
        '--rps-left': side(room.x[0]),
        '--rps-right': side(room.x[1]),
        '--rps-top': side(room.y[0]),
        '--rps-bottom': side(room.y[1]),
      },
    },
    frame: art.length ? { timeline, channels: toChannels(art), style: { display: 'block' } } : {},
  };
}
