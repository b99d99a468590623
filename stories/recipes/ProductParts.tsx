import { Parallax } from 'react-parallax-scene';
import bezel from './art/watch-bezel.svg';
import body from './art/watch-case.svg';
import dial from './art/watch-dial.svg';
import hands from './art/watch-hands.svg';
import strap from './art/watch-strap.svg';
import './ProductParts.css';

// Progress is 0.5 in the middle of the view, where every part has arrived.
const part = { as: 'img', alt: '', range: [0.1, 0.48], easing: 'ease-in-out' } as const;

export function ProductParts() {
  return (
    <section className="product">
      <div role="img" aria-label="A steel watch with a green dial" className="product-parts">
        <Parallax {...part} src={strap} x={['-30%', 0]} rotate={[-40, 0]} />
        <Parallax {...part} src={body} scale={[0.8, 1]} />
        <Parallax {...part} src={dial} x={['50%', 0]} y={['-30%', 0]} rotate={[90, 0]} />
        <Parallax {...part} src={bezel} x={['-50%', 0]} y={['-40%', 0]} rotate={[-240, 0]} />
        <Parallax {...part} src={hands} y={['-60%', 0]} rotate={[-540, 0]} opacity={[0, 1]} />
      </div>
      <Parallax scroll="enter" y={[60, 0]} opacity={[0, 1]}>
        <h2>Five parts. No spares.</h2>
        <p>Steel, glass and leather, put together by hand and wound by the way you walk.</p>
      </Parallax>
    </section>
  );
}
