import type { Rect } from '../model/box.js';
import { MAX_LAYERS, type Size } from '../model/scene.js';
import { load, paintedRect, pixelsOf } from './canvas.js';
import { createAsset } from './media.js';
import type { Painting, Piece } from './painting.js';
import { parseSvg, SVG_TYPE } from './svg-document.js';

const DRAWN =
  'g,a,svg,switch,path,rect,circle,ellipse,line,polyline,polygon,text,image,use,foreignObject';
/** The longer side of the artboard. A vector has no true size, and whole pixels must be fine enough. */
const [MIN_SIDE, MAX_SIDE] = [800, 2560];
/** What drawing programs call things that nobody has named. */
const AUTOMATIC_NAME =
  /^(g|path|rect|circle|ellipse|polygon|use|svg|XMLID|Vector|Rectangle|Ellipse|Group)[\d ]*$/;

const drawnChildren = (parent: Element) =>
  [...parent.children].filter((child) => child.matches(DRAWN));

function labelOf(element: Element): string | undefined {
  const labels = ['inkscape:label', 'data-name', 'serif:id', 'aria-label'].map((name) =>
    element.getAttribute(name),
  );
  // Illustrator writes a space as _, and other characters as _x31_.
  const id = element.id
    .replace(/_x([\dA-F]{2,4})_|_/g, (_, code = '20') => String.fromCharCode(parseInt(code, 16)))
    .trim();
  const title = element.querySelector(':scope > title')?.textContent;
  return [...labels, title, !AUTOMATIC_NAME.test(id) && id].find(Boolean) || undefined;
}

/**
 * The elements to make layers of, in paint order. A lone group, Illustrator's switch, or
 * Figma's frame beside its fill only wraps them.
 */
function layerElements(parent: Element): Element[] {
  const children = drawnChildren(parent);
  const groups = children.filter((child) => child.matches('g, switch'));
  const onlyWraps =
    groups.length === 1 &&
    children.length <= 2 &&
    drawnChildren(groups[0]!).some((child) => child.matches('g') || labelOf(child));
  return onlyWraps
    ? children.flatMap((child) => (child === groups[0] ? layerElements(child) : child))
    : children;
}

/** Each group or named shape is a layer. So is each run of the shapes between them. */
function inRuns(elements: Element[]): Element[][] {
  const isLoose = (element?: Element) => element && !element.matches('g') && !labelOf(element);
  const runs: Element[][] = [];
  for (const element of elements) {
    if (isLoose(element) && isLoose(runs.at(-1)?.[0])) runs.at(-1)!.push(element);
    else runs.push([element]);
  }
  return runs;
}

/** The drawing with one run left. Others stay, undrawn, only if it may refer to something in them. */
function isolate(root: SVGSVGElement, kept: number[]): string {
  const copy = root.cloneNode(true) as SVGSVGElement;
  const elements = layerElements(copy);
  const serializer = new XMLSerializer();
  const others = elements.filter((_, index) => !kept.includes(index));
  const places = others.map((other) => {
    const definitions = copy.ownerDocument.createElementNS(copy.namespaceURI, 'defs');
    other.replaceWith(definitions);
    return definitions;
  });
  for (let found = true; found;) {
    const references = new Set(serializer.serializeToString(copy).match(/(?<=#)[^\s"'&);]+/g));
    const isNeeded = (other: Element) =>
      !other.parentNode &&
      (other.querySelector('style') ||
        [other, ...other.querySelectorAll('[id]')].some(({ id }) => references.has(id)));
    const needed = others.filter(isNeeded);
    for (const other of needed) places[others.indexOf(other)]!.append(other);
    found = needed.length > 0;
  }
  for (const place of places) if (!place.firstChild) place.remove();
  // A hidden layer comes in hidden, but whole.
  for (const index of kept) (elements[index] as SVGElement).style.setProperty('display', 'inline');
  return serializer.serializeToString(copy);
}

/** Nested, so that percentages in the drawing keep their meaning. */
function cropped(drawing: string, { left, top, width, height }: Rect): Blob {
  const outer = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}"`;
  return new Blob([`<svg ${outer}>${drawing}</svg>`], { type: SVG_TYPE });
}

function artboardFor({ width, height }: Size): Size {
  const side = Math.max(width, height);
  const scale = Math.min(Math.max(side, MIN_SIDE), MAX_SIDE) / side;
  return { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
}

const isHidden = (element: Element) =>
  ((element as SVGElement).style.display || element.getAttribute('display')) === 'none';

/** Cuts an SVG into its groups. An icon, whose groups have no names and fill no canvas, stays whole. */
export async function readSvgGroups(file: File): Promise<Painting | undefined> {
  const { root, size: own } = (await parseSvg(file)) ?? {};
  if (!root || !own) return undefined;
  // Illustrator's own copy of the drawing, which no browser shows.
  for (const copy of root.querySelectorAll('foreignObject[requiredExtensions]')) copy.remove();
  const elements = layerElements(root);
  const runs = inRuns(elements);
  if (runs.length < 2 || runs.length > MAX_LAYERS) return undefined;

  const size = artboardFor(own);
  if (!root.hasAttribute('viewBox')) root.setAttribute('viewBox', `0 0 ${own.width} ${own.height}`);
  for (const [name, value] of Object.entries({ x: 0, y: 0, ...size }))
    root.setAttribute(name, String(value));

  const pieces: Piece[] = [];
  for (const run of runs) {
    const drawing = isolate(
      root,
      run.map((element) => elements.indexOf(element)),
    );
    const rect = paintedRect(
      pixelsOf(await load(cropped(drawing, { left: 0, top: 0, ...size })), size),
    );
    if (!rect) continue;
    const name = labelOf(run[0]!) ?? `Layer ${pieces.length + 1}`;
    const asset = createAsset(`${name}.svg`, cropped(drawing, rect), rect);
    pieces.push({ name, asset, rect, hidden: run.every(isHidden) || undefined });
  }
  const hasNamedGroups =
    runs.filter(([first]) => first!.matches('g') && labelOf(first!)).length >= 2;
  const hasBack = pieces[0]?.rect.width === size.width && pieces[0].rect.height === size.height;
  return pieces.length > 1 && (hasNamedGroups || hasBack) ? { size, pieces } : undefined;
}
