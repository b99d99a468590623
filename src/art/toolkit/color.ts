export function isHexColor(color: string): boolean {
  return /^#[\da-f]{6}$/i.test(color);
}

/**
 * `from` moved towards `to` by `amount` (0 to 1). Hex colours are mixed here, which keeps the markup
 * short and readable by image tools; the browser mixes the rest, so variables stay live.
 */
export function mix(from: string, to: string, amount: number): string {
  if (!isHexColor(from) || !isHexColor(to)) {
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
