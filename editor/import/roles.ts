import type { Asset, Size } from '../model/scene.js';
import { readName, withoutSharedPrefix, type NameClues } from './names.js';
import type { Traits } from './traits.js';

export interface Picture {
  asset: Asset;
  traits: Traits;
  isPixelArt: boolean;
}

/**
 * - `back`: opaque, and behind everything.
 * - `sheet`: exported at the size of the whole painting, so it lines up with the other sheets.
 * - `strip`: trimmed, and runs from side to side.
 * - `object`: trimmed, and stands or flies by itself.
 * - `texture`: specks or haze to repeat both ways, such as stars.
 * - `spare`: would hide all the rest, as a pack's preview does, or is a second size of another.
 */
export type Role = 'back' | 'sheet' | 'strip' | 'object' | 'texture' | 'spare';

export interface Part extends Picture {
  role: Role;
  clues: NameClues;
}

type Named = Omit<Part, 'role'>;

export const shapeOf = ({ width, height }: Size) => width / height;
const areaOf = ({ asset }: Picture) => asset.width * asset.height;

/** Paint reaches both sides, and is more than the tips of an object that was trimmed to them. */
function runsAcross({ asset, traits }: Picture): boolean {
  const sides = [traits.skyline[0]!, traits.skyline.at(-1)!];
  const standsOnBothSides = traits.bottomEdge > 0.95 && sides.every((top) => top < 0.85);
  const hangsAcross = traits.topEdge > 0.95;
  return shapeOf(asset) >= 3 || ((standsOnBothSides || hangsAcross) && shapeOf(asset) >= 1.3);
}

/** Only a peak touches the top, which is what trimming leaves. */
const isTrimmed = ({ traits }: Picture) =>
  !traits.isOpaque &&
  traits.bounds.top < 0.03 &&
  (traits.topEdge < 0.6 || (traits.bounds.bottom > 0.97 && traits.bottomEdge > 0.95));

/** Tall, and trimmed to its sides. Such a piece is an object, even if it is as tall as the canvas. */
const isTallPiece = ({ asset, traits }: Picture) =>
  !traits.isOpaque &&
  shapeOf(asset) < 0.8 &&
  traits.bounds.right - traits.bounds.left > 0.7 &&
  traits.bottomEdge < 0.98;

/** A tall piece that is cut off at both ends, such as a trunk whose crown and roots are other files. */
export const isPillar = (part: Part) =>
  part.role === 'object' &&
  isTallPiece(part) &&
  Math.min(part.traits.topEdge, part.traits.bottomEdge) > 0.2;

/** It is cut off along its top, and ends in the air. */
export const hangs = ({ traits }: Picture) =>
  traits.topEdge > 0.6 && traits.bottomEdge < traits.topEdge / 2 + 0.05;

function isTexture({ traits, clues }: Named): boolean {
  const { left, right, top, bottom } = traits.bounds;
  const isScattered = traits.coverage < 0.03 && right - left > 0.7 && bottom - top > 0.7;
  return traits.isSeamless && traits.bottomEdge < 0.9 && (clues.isTexture || isScattered);
}

function findBack(pictures: Named[]): Named | undefined {
  const largest = Math.max(...pictures.map(areaOf));
  const candidates = pictures.filter(
    (picture) =>
      picture.traits.isOpaque &&
      (picture.clues.isBack ||
        pictures.length === 1 ||
        (shapeOf(picture.asset) < 4 &&
          (areaOf(picture) >= largest / 4 ||
            (!picture.clues.isPreview && shapeOf(picture.asset) < 0.2)))),
  );
  const rank = ({ clues }: Named) => Number(clues.isBack) - 2 * Number(clues.isPreview);
  const back = candidates.sort((a, b) => rank(b) - rank(a) || areaOf(b) - areaOf(a))[0];
  const isOnlyPreview = back?.clues.isPreview && pictures.length > 2;
  return isOnlyPreview ? undefined : back;
}

/** The pictures of the most common height, if they were exported from one canvas untrimmed. */
function findSheets(cutOuts: Named[], back?: Named): Named[] {
  const groups = cutOuts
    .map(({ asset }) => cutOuts.filter((other) => other.asset.height === asset.height))
    .sort((a, b) => b.length - a.length || areaOf(b[0]!) - areaOf(a[0]!));
  const matchesBack = (group: Named[]) => group[0]!.asset.height === back?.asset.height;
  const isCanvas = (picture: Named) =>
    shapeOf(picture.asset) < 4 && (runsAcross(picture) || picture.asset.width >= 1000);
  const looksUntrimmed = (group: Named[]) =>
    group.some(isCanvas) && group.filter(isTrimmed).length < group.length / 2;
  const sheets = groups.find(matchesBack) ?? [groups[0] ?? []].find(looksUntrimmed) ?? [];
  const canvas = sheets[0] ?? back;
  // Also those of the same shape at another scale.
  const isScaled = (picture: Named) =>
    canvas &&
    !isTrimmed(picture) &&
    Math.abs(shapeOf(picture.asset) / shapeOf(canvas.asset) - 1) < 0.005;
  const isWideEnough = ({ asset }: Named) =>
    asset.width >= canvas!.asset.width / 2 || shapeOf(asset) >= 1;
  return cutOuts.filter(
    (picture) => (sheets.includes(picture) && isWideEnough(picture)) || isScaled(picture),
  );
}

/** `sky.png` beside `sky@2x.png`: the same picture, of which the larger is the one to show. */
function isSmallerTwin(picture: Named, other: Named): boolean {
  const [a, b] = [picture.traits, other.traits];
  return (
    areaOf(picture) < areaOf(other) &&
    picture.clues.family === other.clues.family &&
    a.color.every((channel, index) => Math.abs(channel - b.color[index]!) < 0.02) &&
    a.skyline.every((top, index) => Math.abs(top - b.skyline[index]!) < 0.05)
  );
}

export function assignRoles(pictures: Picture[]): Part[] {
  const names = withoutSharedPrefix(pictures.map(({ asset }) => asset.name));
  const all = pictures.map((picture, index) => ({ ...picture, clues: readName(names[index]!) }));
  const distinct = all.filter((picture) => !all.some((other) => isSmallerTwin(picture, other)));
  const back = findBack(distinct);
  // In an upright painting, tall pictures are whole sheets.
  const standsAlone = (picture: Named) =>
    isTallPiece(picture) &&
    distinct.some(({ asset }) => asset.width >= 2 * picture.asset.width && shapeOf(asset) > 1);
  const sheets = findSheets(
    distinct.filter((picture) => !picture.traits.isOpaque && !standsAlone(picture)),
    back,
  );

  function roleOf(picture: Named): Role {
    if (picture === back) return 'back';
    if (!distinct.includes(picture)) return 'spare';
    if (sheets.includes(picture)) return 'sheet';
    if (picture.traits.isOpaque && shapeOf(picture.asset) < 4) {
      const wouldCover = picture.clues.isPreview || (back && areaOf(picture) >= areaOf(back) / 2);
      return wouldCover ? 'spare' : 'object';
    }
    if (isTexture(picture) && shapeOf(picture.asset) < 3) return 'texture';
    const isLoneFlyer =
      picture.clues.isFlying && picture.asset.width < 800 && picture.traits.bottomEdge < 0.95;
    return runsAcross(picture) && !isLoneFlyer ? 'strip' : 'object';
  }
  return all.map((picture) => ({ ...picture, role: roleOf(picture) }));
}
