export const SECTION = { position: 'relative', isolation: 'isolate', height: 400 };
const COVER = {
  position: 'absolute',
  zIndex: -1,
  width: '100%',
  height: '100%',
  objectFit: 'cover',
};

export const Photo = () => (
  <section style={SECTION}>
    <img src="/photo.jpg" alt="" fetchPriority="high" style={COVER} />
    <h1 style={{ margin: 0 }}>Lofoten</h1>
  </section>
);
