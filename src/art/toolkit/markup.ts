export type Point = readonly [x: number, y: number];
export type GradientStop = readonly [offset: number, color: string, opacity?: number];

/** A template tag that rounds every number in it to a whole one, which keeps the HTML small. */
export function whole(text: TemplateStringsArray, ...values: (number | string)[]): string {
  return values.reduce<string>(
    (start, value, index) =>
      start + (typeof value === 'number' ? Math.round(value) : value) + text[index + 1]!,
    text[0]!,
  );
}

/** A scale or an opacity as text, to two decimals. */
export function ratio(value: number): string {
  return `${Math.round(value * 100) / 100}`;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

export function stops(list: readonly GradientStop[]): string {
  return list
    .map(([offset, color, opacity = 1]) => {
      const alpha = opacity < 1 ? ` stop-opacity="${ratio(opacity)}"` : '';
      return `<stop offset="${ratio(offset)}" stop-color="${color}"${alpha}/>`;
    })
    .join('');
}

/** A gradient down each shape that uses it. */
export function shapeGradient(id: string, list: readonly GradientStop[]): string {
  return `<linearGradient id="@${id}" x2="0" y2="1">${stops(list)}</linearGradient>`;
}

/** A gradient down the tile from `top` to `bottom`, shared by every shape that uses it. */
export function tileGradient(
  id: string,
  top: number,
  bottom: number,
  list: readonly GradientStop[],
): string {
  return whole`<linearGradient id="@${id}" gradientUnits="userSpaceOnUse" x2="0" y1="${top}" y2="${bottom}">${stops(list)}</linearGradient>`;
}

export function radialGradient(id: string, list: readonly GradientStop[]): string {
  return `<radialGradient id="@${id}">${stops(list)}</radialGradient>`;
}

/** The stops of a round patch of colour that has no edge to see. */
export function softStops(color: string, strength = 1): GradientStop[] {
  return times(9, (index) => {
    const inside = 1 - (index * index) / 64;
    return [index / 8, color, strength * inside * inside * inside];
  });
}

/** Path data for a closed shape, in relative steps: they are short and compress well. */
export function polygon(points: readonly Point[]): string {
  let lastX = 0;
  let lastY = 0;
  let path = '';
  for (const point of points) {
    const x = Math.round(point[0]);
    const y = Math.round(point[1]);
    path += path ? `${x - lastX} ${y - lastY} ` : `M${x} ${y}l`;
    lastX = x;
    lastY = y;
  }
  return `${path.trimEnd()}z`.replaceAll(' -', '-');
}

/** `x`, and the same spot a tile away if a shape there, `reach` to each side, crosses an edge. */
export function placesOnTile(tileWidth: number, x: number, reach: number): number[] {
  // Rounded first, so that both halves of a shape round alike.
  const at = Math.round(x);
  return [at - tileWidth, at, at + tileWidth].filter(
    (copy) => copy + reach > 0 && copy - reach < tileWidth,
  );
}

/** Draws a shape at each of its places on the tile. */
export function wrapped(
  tileWidth: number,
  x: number,
  reach: number,
  draw: (x: number) => string,
): string {
  return placesOnTile(tileWidth, x, reach).map(draw).join('');
}
