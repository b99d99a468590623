import type { LayerRules } from './layer-rules.js';
import type { Timeline } from './timeline.js';
import { boxDepth } from './layer-tracks.js';

/** The depth that moves the art inside its box. It is 0 where there is no room for that. */
export function innerDepth(rules: LayerRules, timeline?: Timeline): number {
  if (timeline?.anchor === undefined) return 0;
  const { repeats, overscan } = rules[timeline.axis];
  return repeats || overscan > 1 ? rules.depth - boxDepth(rules, timeline) : 0;
}
