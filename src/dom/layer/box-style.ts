import type { CSSProperties } from 'react';
import { readAlign } from '../../core/alignment.js';
import {
  bleed,
  clipsToBox,
  scaleOrigin,
  type AxisRules,
  type LayerRules,
} from '../../core/layer-rules.js';
import type { SceneRules } from '../../core/scene-rules.js';
import { boxDepth, hasCoverRoom } from '../../core/scroll.js';
import { perAxis } from '../../core/vector.js';

function isWhole({ start, end }: AxisRules): boolean {
  return start === '0px' && end === '0px';
}

function overflow(axis: AxisRules): 'clip' | undefined {
  return clipsToBox(axis) ? 'clip' : undefined;
}

function transformOrigin(rules: LayerRules): string {
  const origin = scaleOrigin(rules);
  return origin ? `${origin.x * 100}% ${origin.y * 100}%` : 'var(--rps-focus)';
}

export function boxStyle(rules: LayerRules): CSSProperties {
  const { x, y, opacity, scale } = rules;
  return {
    ...(!isWhole(x) && { left: x.start ?? 'auto', right: x.end ?? 'auto', width: x.size }),
    ...(!isWhole(y) && { top: y.start ?? 'auto', bottom: y.end ?? 'auto', height: y.size }),
    overflowX: overflow(x),
    overflowY: overflow(y),
    opacity: opacity?.[0],
    ...(scale && { scale: `${scale[0]}`, transformOrigin: transformOrigin(rules) }),
  };
}

/**
 * Places art over its box, with room on each side for overscan, sway and scrolling. It is all CSS,
 * so it is right in the server's HTML.
 */
export function roomStyle(rules: LayerRules, scene: SceneRules): CSSProperties {
  const room = perAxis((axis) => {
    const own = `${(rules[axis].overscan - 1) * 50}% + ${bleed(rules[axis], scene.sway[axis])}px`;
    // The large viewport does not change when a phone's toolbar comes and goes.
    return axis === 'y' && hasCoverRoom(rules, scene.scroll)
      ? `(${own} + ${boxDepth(rules, scene.scroll) / 2}*max(0px,100lvh - 100%))`
      : `(${own})`;
  });
  return {
    left: `calc(-1*${room.x})`,
    top: `calc(-1*${room.y})`,
    width: `calc(100% + 2*${room.x})`,
    height: `calc(100% + 2*${room.y})`,
  };
}

/** The CSS keyword for a place on an axis: 0, 0.5 or 1. */
export function flowKeyword(share: number): string {
  return ['start', 'center', 'end'][share * 2]!;
}

/** Left and right are the screen's, in a right-to-left page too. */
export function alignStyle(align: unknown): CSSProperties | undefined {
  const share = readAlign(align);
  if (!share) return undefined;
  const side = (['left', 'center', 'right'] as const)[share.x * 2];
  return {
    display: 'grid',
    justifyItems: side,
    textAlign: side,
    alignContent: flowKeyword(share.y),
    alignItems: flowKeyword(share.y),
  };
}
