/** A card that a filter has hidden covers nothing. */
export function nextCard(card: Element): HTMLElement | null {
  const next = card.nextElementSibling as HTMLElement | null;
  return next && !next.offsetHeight ? nextCard(next) : next;
}

/** Pixels of a stuck card that the next one lies over. Offsets know of sticking, and not of transforms. */
export function coveredOf(card: HTMLElement): number {
  const next = nextCard(card);
  return next ? card.offsetTop + card.offsetHeight - next.offsetTop : NaN;
}
