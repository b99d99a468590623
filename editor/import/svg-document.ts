import type { Size } from '../model/scene.js';

export const SVG_TYPE = 'image/svg+xml';

export const isSvg = (file: File) => file.type === SVG_TYPE || /\.svg$/i.test(file.name);

function sizeOf(root: SVGSVGElement): Size | undefined {
  const lengths = [root.width.baseVal, root.height.baseVal];
  const isAbsolute = ({ unitType }: SVGLength) =>
    unitType === SVGLength.SVG_LENGTHTYPE_NUMBER || unitType >= SVGLength.SVG_LENGTHTYPE_PX;
  const viewBox = root.viewBox.baseVal as DOMRect | null;
  const [width, height] = lengths.every(isAbsolute)
    ? lengths.map(({ value }) => value)
    : [viewBox?.width, viewBox?.height];
  return width && height ? { width, height } : undefined;
}

/**
 * An inert document: it is never put in the page, so nothing in it runs or loads. A request, unlike
 * `DOMParser`, reads the bytes in the encoding that the file declares.
 */
export async function parseSvg(
  blob: Blob,
): Promise<{ root: SVGSVGElement; size?: Size } | undefined> {
  const url = URL.createObjectURL(new Blob([blob], { type: SVG_TYPE }));
  const request = new XMLHttpRequest();
  request.open('GET', url);
  request.send();
  await new Promise((resolve) => (request.onloadend = resolve));
  URL.revokeObjectURL(url);
  const root = request.responseXML?.documentElement;
  return root instanceof SVGSVGElement ? { root, size: sizeOf(root) } : undefined;
}
