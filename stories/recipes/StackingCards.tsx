import { Parallax } from 'react-parallax-scene';
import cabin from './art/cabin.webp';
import coast from './art/coast.webp';
import dunes from './art/dunes.webp';
import forest from './art/forest.webp';
import './StackingCards.css';

const SEASONS = [
  {
    title: 'Spring',
    text: 'Four days in the cloud forest, while the rivers are loud.',
    src: forest,
    color: '#dbe9dc',
  },
  {
    title: 'Summer',
    text: 'A week under sail, with a different harbour every night.',
    src: coast,
    color: '#d6e8f5',
  },
  {
    title: 'Autumn',
    text: 'Across the dunes at a camel’s pace, once the heat has gone.',
    src: dunes,
    color: '#f8e2c8',
  },
  {
    title: 'Winter',
    text: 'A warm cabin, a long night and a good chance of northern lights.',
    src: cabin,
    color: '#dfe0f4',
  },
];

export function StackingCards() {
  return (
    <section className="seasons">
      <h2>A trip for every season</h2>
      {SEASONS.map(({ title, text, src, color }, index) => (
        <Parallax
          key={title}
          as="article"
          scroll="stack"
          top={`calc(12svh + ${index}em)`}
          scale={[1, 0.94]}
          style={{ background: color }}
        >
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
          <img src={src} alt="" />
        </Parallax>
      ))}
    </section>
  );
}
