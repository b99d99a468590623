/**
 * CSS passes over an easing that it does not know, and plays `linear`. Web Animations would throw,
 * and they take no variable, so one is looked up on the element.
 */
export function knownEasing(easing: string, element: Element = document.documentElement): string {
  const [, name, fallback = 'linear'] = /^var\(\s*([\w-]+)\s*(?:,(.*))?\)$/.exec(easing) ?? [];
  if (name) easing = getComputedStyle(element).getPropertyValue(name) || fallback;
  try {
    return new KeyframeEffect(null, null, { easing }).getTiming().easing!;
  } catch {
    return 'linear';
  }
}
