import type { Channel } from '../../core/channels.js';
import type { Timeline } from '../../core/timeline.js';
import { isConstant } from '../../core/track.js';

export type Style = Record<string, string | number | undefined>;

/** How one element is styled and moved. */
export interface Look {
  style?: Style;
  channels?: Channel[];
  timeline?: Timeline;
  /** The timeline follows this element, and not a scene or background around it. */
  isSubject?: boolean;
}

export function animatedIn({ channels = [] }: Look): Channel[] {
  return channels.filter(({ lead }) => !isConstant(lead));
}
