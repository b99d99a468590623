import { CARD, COUNT, GRID, MOVES } from './layout.js';

export const FILL = { position: 'absolute', inset: 0 };
const STYLE = { ...CARD, position: 'relative', borderRadius: 12, overflow: 'clip' };

/** The page, with a contender's `Background` in each card. */
export const Cards = ({ Background }) => (
  <div style={GRID}>
    {Array.from({ length: COUNT }, (_, index) => (
      <article key={index} style={STYLE}>
        <Background src={`/photos/${index % MOVES.length}.png`} />
        <h3 style={{ position: 'relative', margin: 16, color: '#fff' }}>Card {index + 1}</h3>
      </article>
    ))}
  </div>
);
