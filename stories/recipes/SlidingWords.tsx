import { Parallax } from 'react-parallax-scene';
import './SlidingWords.css';

export function SlidingWords() {
  return (
    <section className="words">
      <h2>
        <Parallax as="span" x={['-30vw', 0, 0, '30vw']}>
          Grown slowly,
        </Parallax>{' '}
        <Parallax as="em" x={['45vw', 0, 0, '-45vw']}>
          roasted daily,
        </Parallax>{' '}
        <Parallax as="span" x={['-60vw', 0, 0, '60vw']}>
          gone by noon.
        </Parallax>
      </h2>
    </section>
  );
}
