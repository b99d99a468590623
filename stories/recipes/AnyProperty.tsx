import { Send } from 'lucide-react';
import { Parallax } from 'react-parallax-scene';
import coast from './art/coast.webp';
import './AnyProperty.css';

const WORDS = 'Some places you visit. Others keep a light on, and wait for you to come back.'.split(
  ' ',
);
const ROUTE = 'M20 100C90 -20 150 150 280 30';

export function AnyProperty() {
  return (
    <Parallax
      as="section"
      className="letter"
      range={[0.15, 0.45]}
      keyframes={{ backgroundColor: ['#33204d', '#0b2238'] }}
    >
      <Parallax
        as="h2"
        range={[0.1, 0.5]}
        stagger={0.025}
        keyframes={{ color: ['#8b90ad', '#fff'] }}
      >
        {WORDS.map((word, index) => (
          <span key={index}>{word} </span>
        ))}
      </Parallax>
      <div className="letter-route" aria-hidden>
        <svg width={300} height={120}>
          <path d={ROUTE} />
        </svg>
        <Parallax
          range={[0.15, 0.7]}
          keyframes={{ offsetDistance: ['0%', '100%'] }}
          style={{ offsetPath: `path("${ROUTE}")` }}
        >
          <Send size={32} />
        </Parallax>
      </div>
      <Parallax
        as="img"
        src={coast}
        alt="A lighthouse above a bay"
        scroll="enter"
        keyframes={{ clipPath: ['inset(20% 35% round 10em)', 'inset(0% 0% round 1.25em)'] }}
      />
    </Parallax>
  );
}
