import { Parallax, ParallaxBackground } from 'react-parallax-scene';
import balloon from './art/balloon.svg';
import peaks from './art/peaks.webp';
import './FloatingDecorations.css';

/** The nearer a balloon is, the larger it is and the further it moves. */
const BALLOONS = [
  { left: '40%', top: '36%', size: 3 },
  { left: '12%', top: '40%', size: 5.5 },
  { left: '56%', top: '50%', size: 8 },
];

export function FloatingDecorations() {
  return (
    <section className="flight">
      <ParallaxBackground src={peaks} depth={0.15} pointer tilt sway={8} />
      {BALLOONS.map(({ left, top, size }) => (
        <Parallax
          as="img"
          key={size}
          src={balloon}
          alt=""
          pointer
          tilt
          sway={size * 6}
          y={[size * 10, size * -10]}
          style={{ position: 'absolute', left, top, width: `${size}em` }}
        />
      ))}
      <h2>Sunset at 3,000 metres</h2>
    </section>
  );
}
