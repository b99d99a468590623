/** 20 cards that fill the view, of which the pointer crosses about ten each second. */
export const Grid = ({ Card }) => (
  <div style={{ display: 'grid', gridTemplateColumns: 'repeat(5, 1fr)', gap: 16 }}>
    {Array.from({ length: 20 }, (_, index) => (
      <Card key={index} className="card" style={{ height: 120, background: '#269' }}>
        Card
      </Card>
    ))}
  </div>
);
