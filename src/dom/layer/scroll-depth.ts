/** The two ways to draw scroll depth and scroll ranges. Both follow `core/scroll.ts`. */
import type { CSSProperties } from 'react';
import type { Body } from '../../core/body.js';
import type { LayerRules } from '../../core/layer-rules.js';
import { scrollStrength } from '../../core/placement.js';
import type { ScrollMode } from '../../core/scene-rules.js';
import { boxDepth, rangeAt, scrollProgress, scrollShift, waitsOnEdge } from '../../core/scroll.js';
import type { Stage } from '../../engine/stage.js';

/**
 * Pixels of scroll that a shift is defined over. It is longer than any scene, so the keyframes need
 * neither the scene's height nor the view's.
 */
export const REACH = 100_000;

const before = (point: string, share: string): string => `${point} calc(${share} - ${REACH}px)`;
const after = (point: string, share: string): string => `${point} calc(${share} + ${REACH}px)`;

/** The style that makes the scene's view timeline move a layer, if scrolling changes it at all. */
export function scrollStyle(rules: LayerRules, mode: ScrollMode): CSSProperties | undefined {
  if (!mode) return undefined;
  const style: Record<string, string | number> = {};
  const names: string[] = [];
  const ranges: string[] = [];
  const play = (name: string, range: string): void => {
    names.push(`var(--rps-${name === 'opacity' ? 'fade' : 'move'},rps-${name})`);
    ranges.push(range);
  };

  const depth = boxDepth(rules, mode);
  const shift = depth * REACH;
  if (mode === 'exit' && depth >= 0.01) {
    // The usual case has its depth in the range, as variables in keyframes are resolved every frame.
    play('sink', `exit-crossing 0% exit-crossing ${REACH / depth}px`);
  } else if (shift) {
    style['--rps-from'] = '0px';
    style['--rps-to'] = `${shift}px`;
    if (mode === 'exit') {
      play('shift', `exit-crossing 0% ${after('exit-crossing', '0%')}`);
    } else if (waitsOnEdge(rules, mode)) {
      const liftEnd = rules.y.holdsEnd ? (['entry', '100%'] as const) : (['cover', '50%'] as const);
      const sinkStart = rules.y.holdsStart
        ? (['exit', '0%'] as const)
        : (['cover', '50%'] as const);
      style['--rps-lift'] = `${-shift}px`;
      play('lift', `${before(liftEnd[0], liftEnd[1])} ${liftEnd.join(' ')}`);
      play('shift', `${sinkStart.join(' ')} ${after(sinkStart[0], sinkStart[1])}`);
    } else {
      style['--rps-from'] = `${-shift}px`;
      play('shift', `${before('cover', '50%')} ${after('cover', '50%')}`);
    }
  }
  for (const name of ['opacity', 'scale'] as const) {
    const [from, to] = rules[name] ?? [1, 1];
    if (from === to) continue;
    style[`--rps-${name}`] = to;
    play(name, mode === 'exit' ? 'exit-crossing' : 'cover');
  }
  return names.length
    ? { ...style, animationName: names.join(), animationRange: ranges.join() }
    : undefined;
}

/** Makes the draw step that does the same by script, wherever the timeline cannot. */
export function createScrollScript({ style }: HTMLElement, body: Body, stage: Stage): () => void {
  const { world } = stage;
  let drawnShift = 0;
  let drawnProgress = 0;
  let drawnRules = body.rules;
  let drawnStrength = 1;

  return () => {
    const { rules } = body;
    const mode = stage.scriptsScroll && world.rules.scroll;
    const strength = scrollStrength(world);
    const shift = mode ? scrollShift(rules, mode, world.scroll) * strength : 0;
    if (shift !== drawnShift) {
      style.translate = shift ? `0 ${shift}px` : '';
      style.willChange = 'translate';
      drawnShift = shift;
    }
    if (!rules.opacity && !rules.scale) return;
    const progress = scrollProgress(mode, world.scroll);
    if (progress === drawnProgress && rules === drawnRules && strength === drawnStrength) return;
    // A fade is not motion, and content that fades in must still appear when motion is reduced.
    const fade = progress * world.scrollWeight.value;
    if (rules.opacity) style.opacity = `${rangeAt(rules.opacity, fade)}`;
    if (rules.scale) style.scale = `${rangeAt(rules.scale, progress * strength)}`;
    drawnProgress = progress;
    drawnRules = rules;
    drawnStrength = strength;
  };
}
