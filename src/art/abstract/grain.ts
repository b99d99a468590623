import { ratio, times } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

/** Light specks and dark ones. The sides differ, so together they repeat only after 600 units. */
const SPECKS = [
  { id: 'gl', side: 100, color: '#fff', opacity: 0.16, turn: 0 },
  { id: 'gd', side: 120, color: '#000', opacity: 0.11, turn: 90 },
];

/**
 * Film grain over a tile whose width is a multiple of 600. It is a dashed line that snakes over a
 * pattern, since a noise filter may be run again on every frame of a movement.
 */
export function drawGrain(width: number, height: number, amount: number): string {
  if (!amount) return '';
  const random = createRandom('grain');
  const dashes = times(1201, () => `1 ${Math.floor(1 + random() * random(0, 12))}`).join(' ');
  return SPECKS.map(({ id, side, color, opacity, turn }) => {
    const snake = `h${side}v1h-${side}v1`.repeat(side / 2);
    return (
      `<pattern id="@${id}" width="${side}" height="${side}" patternUnits="userSpaceOnUse" patternTransform="rotate(${turn})"><path fill="none" stroke="${color}" stroke-dasharray="${dashes}" d="M0 .5${snake}"/></pattern>` +
      `<path fill="url(#@${id})" fill-opacity="${ratio(opacity * amount)}" d="M-9-9H${width + 9}V${height + 9}H-9z"/>`
    );
  }).join('');
}
