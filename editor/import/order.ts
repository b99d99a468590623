import { isPillar, shapeOf, type Part } from './roles.js';
import { horizonOf, mean, SAMPLE_SIZE } from './traits.js';

/** A layer with less than this share of its paint in sight counts as hidden. */
const MIN_VISIBLE = 0.04;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Higher for nearer. Near things start lower in a picture, and stand out more from its sky. */
function nearnessOf(part: Part, all: Part[]): number {
  const { role, traits, asset, clues } = part;
  if (role === 'back') return -2;
  const sky = all.find((other) => other.role === 'back')?.traits.color ?? [1, 1, 1];
  const contrast = mean(traits.color.map((channel, index) => Math.abs(channel - sky[index]!)));
  const tallest = Math.max(
    ...all.filter((other) => other.role === 'strip').map((other) => other.asset.height),
  );
  const lowness = {
    // What hangs from the top, as a canopy does, says nothing by its height.
    sheet: traits.topEdge > 0.3 ? 0.7 : horizonOf(traits),
    strip: 1 - (0.5 * asset.height) / tallest,
    object: clues.isFlying ? 0.3 : 0.5,
    texture: 0.2,
    spare: 0,
  }[role];
  const byWords = clues.nearness ?? (role === 'object' ? 0.8 : lowness);
  // Separate things on the bottom edge, such as a few trees, usually frame the picture.
  const gaps = role === 'sheet' && traits.bottomEdge > 0 ? 1 - traits.bottomEdge : 0;
  // Haze is the surest sign within one painting. The parts of a kit were not painted for a distance.
  return 0.6 * lowness + (role === 'sheet' ? 1.6 : 0.8) * contrast + 0.4 * gaps + byWords;
}

/** Sheets share a height, and one that is narrower than another repeats beside itself. */
function opacityAt({ asset, traits }: Part, x: number, row: number): number {
  const column = Math.floor(((x / shapeOf(asset)) % 1) * SAMPLE_SIZE);
  return traits.alpha[row * SAMPLE_SIZE + column]! / 255;
}

function visibleShare(part: Part, inFront: Part[]): number {
  const sheets = inFront.filter(({ role }) => role === 'sheet');
  let [painted, visible] = [0, 0];
  for (let row = 0; row < SAMPLE_SIZE; row += 2) {
    for (let column = 0.5; column < SAMPLE_SIZE; column += 2) {
      const x = (column / SAMPLE_SIZE) * shapeOf(part.asset);
      const own = opacityAt(part, x, row);
      painted += own;
      visible += own && sheets.reduce((rest, sheet) => rest * (1 - opacityAt(sheet, x, row)), own);
    }
  }
  return painted ? visible / painted : 1;
}

/** Nobody paints a layer to hide it, so one that the others cover comes forward until it shows. */
function uncover(order: Part[]): Part[] {
  const result: Part[] = [];
  for (const part of order.toReversed()) {
    let index = 0;
    while (part.role === 'sheet' && visibleShare(part, result.slice(index)) < MIN_VISIBLE) index++;
    result.splice(index, 0, part);
  }
  return result;
}

/** The first number that differs between these names, if each of them has its own. */
function countersOf(parts: Part[]): number[] | undefined {
  const columns = parts[0]!.clues.numbers.map((_, column) =>
    parts.map(({ clues }) => clues.numbers[column]!),
  );
  return columns.find(
    (column) => !column.includes(undefined!) && new Set(column).size === parts.length,
  );
}

/** Puts numbered layers in the order of their numbers, in the direction that the pictures favour. */
function followNumbers(order: Part[], sequence: Part[], nearness: Map<Part, number>): Part[] {
  const counters = sequence.length > 1 && countersOf(sequence);
  if (!counters) return order;
  const counted = sequence.toSorted(
    (a, b) => counters[sequence.indexOf(a)]! - counters[sequence.indexOf(b)]!,
  );
  const middle = (counted.length - 1) / 2;
  // Places in the order so far, which know what hides what; the scores settle a tie.
  const placeOf = (part: Part) => sequence.indexOf(part) + nearness.get(part)!;
  const trend = mean(counted.map((part, index) => (index - middle) * placeOf(part)));
  if (trend < 0) counted.reverse();
  return order.map((part) => (sequence.includes(part) ? counted.shift()! : part));
}

/** Puts the layers whose names say far, mid or front in that order, in the places that they hold. */
function followPlanes(order: Part[]): Part[] {
  const isNamed = ({ clues }: Part) => clues.plane !== undefined;
  // Within a plane, the ends of a trunk are tucked behind its canopy and its ground.
  const named = order
    .filter(isNamed)
    .sort((a, b) => a.clues.plane! - b.clues.plane! || Number(isPillar(b)) - Number(isPillar(a)));
  return order.map((part) => (isNamed(part) ? named.shift()! : part));
}

/** From the furthest to the nearest. */
export function inPaintOrder(parts: Part[]): Part[] {
  const shown = parts.filter(({ role }) => role !== 'spare');
  const nearness = new Map(shown.map((part) => [part, nearnessOf(part, shown)]));
  let order = uncover(
    followPlanes(
      shown.toSorted(
        (a, b) => nearness.get(a)! - nearness.get(b)! || byName(a.asset.name, b.asset.name),
      ),
    ),
  );

  // One count through the whole set, or else one within each family: hill1, hill2, tree1, tree2.
  const numbered = order.filter(({ clues }) => clues.numbers.length);
  const families = [...new Set(numbered.map(({ clues }) => clues.family))];
  const sequences =
    numbered.length && countersOf(numbered)
      ? [numbered]
      : families.map((family) => numbered.filter(({ clues }) => clues.family === family));
  for (const sequence of sequences) order = followNumbers(order, sequence, nearness);

  // Whatever its number, an opaque picture in front would leave nothing else to see.
  const isBack = (part: Part) => Number(part.role === 'back');
  return [
    ...parts.filter(({ role }) => role === 'spare'),
    ...order.sort((a, b) => isBack(b) - isBack(a)),
  ];
}
