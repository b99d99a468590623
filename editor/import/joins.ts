import { hangs, isPillar, type Part } from './roles.js';
import { SAMPLE_SIZE } from './traits.js';

/** A pillar, and the canopy and the ground that it was cut from. */
export interface Join {
  pillar: Part;
  canopy: Part;
  ground: Part;
  /** From the left of those two, in their own pixels. */
  left: number;
}

/** The share of a pillar's cut edges that may fail to meet those of the bands. */
const MAX_MISFIT = 0.4;
const LAST_ROW = SAMPLE_SIZE - 1;

function opacityAt({ asset, traits }: Part, row: number, x: number): number {
  return traits.alpha[row * SAMPLE_SIZE + Math.floor((x / asset.width) * SAMPLE_SIZE)]!;
}

function misfitOf({ pillar, canopy, ground, left }: Join): number {
  let [painted, unlike] = [0, 0];
  for (let x = 0; x < pillar.asset.width; x++) {
    const [top, bottom] = [opacityAt(pillar, 0, x), opacityAt(pillar, LAST_ROW, x)];
    painted += top + bottom;
    unlike += Math.abs(top - opacityAt(canopy, LAST_ROW, left + x));
    unlike += Math.abs(bottom - opacityAt(ground, 0, left + x));
  }
  return unlike / painted;
}

/** Finds where pillars continue the cut edges of a canopy and a ground. Each stump gets the one that fits it best. */
export function findJoins(parts: Part[]): Join[] {
  const strips = parts.filter(({ role }) => role === 'strip');
  const candidates = parts.filter(isPillar).flatMap((pillar) => {
    const inPlane = strips.filter(({ clues }) => clues.plane === pillar.clues.plane);
    const canopy = inPlane.find(hangs);
    const ground = inPlane.find(
      (strip) => !hangs(strip) && strip.asset.width === canopy?.asset.width,
    );
    if (!canopy || !ground) return [];
    return Array.from({ length: canopy.asset.width - pillar.asset.width + 1 }, (_, left) => {
      const join = { pillar, canopy, ground, left };
      return { ...join, misfit: misfitOf(join) };
    });
  });

  const joins: Join[] = [];
  const middleOf = ({ pillar, left }: Join) => left + pillar.asset.width / 2;
  for (const join of candidates.sort((a, b) => a.misfit - b.misfit)) {
    if (join.misfit > MAX_MISFIT) break;
    const isTaken = joins.some(
      (other) =>
        other.pillar === join.pillar ||
        (other.canopy === join.canopy &&
          Math.abs(middleOf(other) - middleOf(join)) < other.pillar.asset.width),
    );
    if (!isTaken) joins.push(join);
  }
  return joins;
}
