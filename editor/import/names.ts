/** How near a subject usually is, from 0 (the sky) to 1 (at the reader's feet). */
const SUBJECTS: [RegExp, number][] = [
  [/^(sky|skies|space|nebula|galaxy|universe)$/, 0],
  [/^(stars?|starfield|aurora)$/, 0.04],
  [/^(sun|moon|planets?)$/, 0.1],
  [/^(clouds?)$/, 0.18],
  [/^(mountains?|montains?|mtns?|peaks?|volcano(es)?|mesas?|glaciers?|alps)$/, 0.38],
  [/^(city|skyline|towers?|castles?|islands?|birds?|balloons?)$/, 0.48],
  [/^(hills?|dunes?|ridges?|cliffs?|valley|buildings?)$/, 0.56],
  [/^(sea|ocean|lake|river|water|waves?|ripples?|forest|woods?|jungle)$/, 0.64],
  [/^(trees?|pines?|palms?|houses?|cabins?|boats?|rocks?|cact(us|i))$/, 0.72],
  [/^(ground|floor|road|street|path|terrain|land|sand|beach|field|meadow)$/, 0.85],
  [/^(grass|bush(es)?|plants?|flowers?|fence|leaves|foliage|vines?|branch(es)?)$/, 0.95],
];

/** Words that move a subject further or nearer. */
const PLACES: [RegExp, number][] = [
  [/^(far|farthest|furthest|distant|back|background|bg|backdrop|rear|behind)$/, -0.4],
  [/^(large|big|tall)$/, -0.03],
  [/^(near|nearest|close|front|fore|foreground|fg|overlay)$/, 0.4],
];

/** The words that state a depth outright, from the furthest. */
const PLANES = [
  /^(far|farthest|furthest|distant|rear)$/,
  /^(mid|middle|midground|mg)$/,
  /^(near|nearest|close|front|fore|foreground|fg)$/,
];

const BACK = /^(sky|bg|back|background|backdrop|space)$/;
const FLYING = /^(clouds?|sun|moon|planets?|stars?|birds?|balloons?|planes?|kites?|comets?|ufo)$/;
const TEXTURE =
  /^(stars|starfield|nebula|pattern|texture|tile|snowfall|rain|dust|sparkles|grain|noise)$/;
const PREVIEW =
  /^(preview|sample|example|mockup|composite|combined|merged|full|thumb|thumbnail|screenshot)$/;

export interface NameClues {
  /** From about 0 (furthest) to 1 (nearest), where the words say anything. */
  nearness?: number;
  /** 0 for far, 1 for mid and 2 for front, where the name says one of them. */
  plane?: number;
  /** The numbers that could count layers: not a scale such as @2x, a size, or a copy's (1). */
  numbers: number[];
  /** The name without those numbers, which `hill1` and `hill2` share. */
  family: string;
  isBack: boolean;
  isCloud: boolean;
  isFlying: boolean;
  isTexture: boolean;
  isPreview: boolean;
}

export function readName(fileName: string): NameClues {
  const words: string[] =
    fileName
      .normalize()
      .replace(/\.[a-z]\w{1,4}$/i, '')
      .replace(/@[\d.]+x|\d+ ?[x×] ?\d+|\(\d+\)|[ _-]copy( \d+)?$/gi, ' ')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? [];
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
  // The last subject is the noun: "mountain trees" are trees.
  const subject = words
    .map((word) => SUBJECTS.find(([pattern]) => pattern.test(word))?.[1])
    .findLast((nearness) => nearness !== undefined);
  const shifts = PLACES.filter(([pattern]) => has(pattern)).map(([, shift]) => shift);
  const shift = shifts.reduce((sum, value) => sum + value, 0);
  const isNumber = (word: string) => /^\d/.test(word);
  const plane = PLANES.findLastIndex(has);
  return {
    plane: plane < 0 ? undefined : plane,
    // "Far mountains" are behind the other mountains, but not behind the clouds.
    nearness:
      subject === undefined
        ? shifts.length
          ? 0.5 + shift * 1.2
          : undefined
        : subject + (shift < 0 ? shift * Math.max(subject, 0.3) : shift),
    numbers: words.filter(isNumber).map(Number),
    family: words.filter((word) => !isNumber(word)).join(' '),
    isBack: has(BACK),
    isCloud: has(/^(clouds?|fog|mist)$/),
    isFlying: has(FLYING),
    isTexture: has(TEXTURE),
    isPreview: has(PREVIEW),
  };
}

/** Names without the words that all of them start with, such as a pack's `parallax-mountain-`. */
export function withoutSharedPrefix(names: string[]): string[] {
  if (names.length < 3) return names;
  // One file may be the prefix itself, as `forest_bg.png` is beside `forest_bg_tree.png`.
  const breaks = [...names[0]!.matchAll(/[ _.-]/g)].map(({ index }) => index);
  const length = breaks.findLast((end) =>
    names.every(
      (name) => name.startsWith(names[0]!.slice(0, end)) && /[ _.-]/.test(name[end] ?? ''),
    ),
  );
  if (length === undefined) return names;
  return names.map((name) => (name.lastIndexOf('.') === length ? name : name.slice(length + 1)));
}
