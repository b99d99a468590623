import { ParallaxBackground } from 'react-parallax-scene';
import { SECTION } from './photo-plain.jsx';

export const Photo = () => (
  <section style={SECTION}>
    <ParallaxBackground src="/photo.jpg" priority />
    <h1 style={{ margin: 0 }}>Lofoten</h1>
  </section>
);
