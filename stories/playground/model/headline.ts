import type { Props } from './scene.js';

/** Splits a headline's props into those of its `<h1>` and those of the `<Layer>` around it. */
export function readHeadline({ text = '', color, size = 9, ...layer }: Props) {
  const font = `800 max(${size}vw, ${Number(size) * 5}px)/1 system-ui`;
  return { text: String(text), style: { margin: 0, color: color as string, font }, layer };
}
