const HEX_COLOR = /^#[\da-f]{6}$/i;

/**
 * `from` moved towards `to` by `amount` (0 to 1). Hex colours are mixed here, which keeps the markup
 * short and readable by image tools; the browser mixes the rest, so variables stay live.
 */
export function mix(from: string, to: string, amount: number): string {
  if (!HEX_COLOR.test(from) || !HEX_COLOR.test(to)) {
    return `color-mix(in srgb,${from},${to} ${Math.round(amount * 100)}%)`;
  }
  const channels = [1, 3, 5].map((at) => {
    const start = parseInt(from.slice(at, at + 2), 16);
    const end = parseInt(to.slice(at, at + 2), 16);
    return Math.round(start + (end - start) * amount)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
