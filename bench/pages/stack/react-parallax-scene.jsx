import { Parallax } from 'react-parallax-scene';
import { CARDS } from './layout.js';

export const scroll = () => (
  <div>
    {CARDS.map((card, index) => (
      <Parallax key={index} {...card} scroll="stack" scale={[1, 0.9]} opacity={[1, 0.5]} />
    ))}
  </div>
);
