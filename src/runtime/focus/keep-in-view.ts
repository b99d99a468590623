/** Each step leaves a share of the error that is as large as the depth. */
const MOST_STEPS = 30;

/** A browser scrolls to where an element is drawn, and depth then moves it away again. This follows it. */
export function keepInView(
  target: Element,
  isWanted: () => boolean,
  steps = MOST_STEPS,
  before?: number,
): void {
  requestAnimationFrame(() => {
    const { x, y } = target.getBoundingClientRect();
    if (!steps || x + y === before || !isWanted()) return;
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    keepInView(target, isWanted, steps - 1, x + y);
  });
}
