/** 100 cards, five to a row. At the benchmark's speed two rows come into view each second. */
export const Cards = ({ Mover }) => (
  <div style={{ display: 'grid', gridTemplateColumns: 'repeat(5, 1fr)', gap: 20 }}>
    {Array.from({ length: 100 }, (_, index) => (
      <Mover key={index} className="card" style={{ height: 80, background: '#269' }} />
    ))}
  </div>
);
