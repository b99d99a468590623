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

/** Pixels of scroll until a card sticks. It is below 0 once its list has taken it along, and NaN in the still state. */
export function toSticking(card: Element, scroller?: Element): number {
  const start = scroller
    ? scroller.getBoundingClientRect().top + parseFloat(getComputedStyle(scroller).paddingTop)
    : 0;
  return card.getBoundingClientRect().top - start - parseFloat(getComputedStyle(card).top);
}
