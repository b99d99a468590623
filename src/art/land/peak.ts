import type { Point } from '../toolkit/markup.js';
import type { Random } from '../toolkit/random.js';
import { roughen } from '../toolkit/roughen.js';

interface PeakPlan {
  summit: Point;
  /** The y of the ground it stands on. */
  foot: number;
  ruggedness: number;
  litSide: 1 | -1;
  /** A bare outline has no faces; a plain peak has a lit and a shaded one; a full one has crags too. */
  detail: 'outline' | 'plain' | 'full';
}

interface Ledge {
  notch: Point;
  shoulder: Point;
}

/** One mountain as polygons, in the order they are painted. */
export interface Peak {
  outline: Point[];
  shade: Point[][];
  highlights: Point[][];
  left: number;
  right: number;
}

/** From the summit down one side: a drop to a notch, out to a shoulder, and so on, flaring out. */
function flank(random: Random, { summit, foot, ruggedness }: PeakPlan, side: number) {
  const steepness = random(0.65, 0.95) * (0.7 + ruggedness * 0.75);
  const line: Point[] = [summit];
  const ledges: Ledge[] = [];
  let [x, y] = summit;
  for (;;) {
    const drop = random(55, 150);
    const flare = 1 + (0.8 * (y - summit[1])) / (foot - summit[1]);
    x += (side * drop * flare * random(0.75, 1.1)) / steepness;
    y += drop;
    if (y > foot - 70) {
      line.push([x + side * (foot - y) * 0.8, foot]);
      return { line, ledges };
    }
    const notch: Point = [x, y];
    const length = random(14, 44);
    x += side * length;
    y += length * random(-0.6 * ruggedness - 0.1, 0.05);
    const shoulder: Point = [x, y];
    line.push(notch, shoulder);
    ledges.push({ notch, shoulder });
  }
}

/**
 * The ridge that runs from the summit towards the viewer, parting light from shade. It swings from
 * side to side, and at some bends throws out a spur.
 */
function spine(random: Random, { summit, foot, litSide }: PeakPlan): Point[] {
  const line: Point[] = [summit];
  const lean = random(-0.28, 0.12) * litSide;
  let side = random() < 0.5 ? -1 : 1;
  let depth = 0;
  const at = (aside: number, down: number): Point => [
    summit[0] + down * lean + side * aside,
    Math.min(foot, summit[1] + down),
  ];
  while (summit[1] + depth < foot) {
    depth += random(26, 50) + depth * 0.1;
    const swing = random(0.3, 1) * (6 + depth * 0.14);
    line.push(at(swing, depth));
    if (depth > 80 && random() < 0.6) {
      const length = random(0.6, 1) * (50 + depth * 0.45);
      line.push(at(swing + length * random(0.55, 0.8), depth + length));
      depth += length * 0.34;
      line.push(at(swing * 0.7, depth));
    }
    side = -side;
  }
  return line;
}

export function shapePeak(random: Random, plan: PeakPlan): Peak {
  const { foot, ruggedness, litSide, detail } = plan;
  // Detail is spent near the top: lower down the haze would hide it.
  const rough = (line: readonly Point[], grain: number) =>
    roughen(
      random,
      line,
      0.09 + ruggedness * 0.1,
      (y) => grain * (1 + (4 * y * y * y) / (foot * foot * foot)),
    );
  const edgeGrain = { full: 26, plain: 40, outline: 46 }[detail];
  const sunny = flank(random, plan, litSide);
  const shady = flank(random, plan, -litSide);
  const sunnyEdge = rough(sunny.line, edgeGrain);
  const shadyEdge = rough(shady.line, edgeGrain);

  /** A ledge faces the other way from its flank, so a wedge of the other tone hangs from it. */
  const wedge = (edge: Point[], { notch, shoulder }: Ledge): Point[] => {
    const [x, y] = shoulder;
    const inward = Math.sign(notch[0] - x);
    const length = Math.min(random(90, 210), foot - y);
    const slant = random(-0.6, -0.15);
    const at = (aside: number, down: number): Point => [
      x + inward * length * (aside + slant * down),
      y + length * down,
    ];
    const kink = random(0.25, 0.5);
    const hem: Point[] = [
      shoulder,
      at(random(0, 0.08), kink * 0.6),
      at(random(-0.12, -0.02), kink),
      at(random(0.02, 0.08), kink + 0.2),
      at(random(-0.12, 0.05), 1),
      at(random(0.18, 0.28), kink + 0.2),
      at(random(0.22, 0.34), kink * 0.5),
      notch,
    ];
    return [...edge.slice(edge.indexOf(notch), edge.indexOf(shoulder)), ...rough(hem, 44)];
  };
  const crags = (edge: Point[], ledges: Ledge[]) =>
    detail === 'full'
      ? ledges.filter(({ notch }) => notch[1] < foot - 150).map((ledge) => wedge(edge, ledge))
      : [];
  const shadedFace = () => [...shadyEdge, ...rough(spine(random, plan), edgeGrain).reverse()];
  const shade = detail === 'outline' ? [] : [shadedFace(), ...crags(sunnyEdge, sunny.ledges)];
  const highlights = crags(shadyEdge, shady.ledges);

  const ends = [sunnyEdge, shadyEdge].map((edge) => edge[edge.length - 1]![0]);
  return {
    outline: [...[...shadyEdge].reverse(), ...sunnyEdge.slice(1)],
    shade,
    highlights,
    left: Math.min(...ends),
    right: Math.max(...ends),
  };
}
