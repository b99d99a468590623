/** CSS passes over an easing that it does not know, and plays `linear`. Web Animations would throw. */
export function knownEasing(easing: string): string {
  try {
    return new KeyframeEffect(null, null, { easing }).getTiming().easing!;
  } catch {
    return 'linear';
  }
}
