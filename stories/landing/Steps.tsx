import { Parallax } from 'react-parallax-scene';
import cabin from '../recipes/art/cabin.webp';
import dunes from '../recipes/art/dunes.webp';
import peaks from '../recipes/art/peaks.webp';

const STEPS = [
  {
    title: 'Find a horizon.',
    text: 'Any will do. It only has to be roughly to the west of you.',
    photo: dunes,
  },
  {
    title: 'Wait for the good part.',
    text: 'You will know it. Everyone around you stops talking.',
    photo: peaks,
  },
  {
    title: 'Press, and press again.',
    text: 'Once to hold the light. Once more when you are ready for the stars.',
    photo: cabin,
  },
];

export function Steps() {
  return (
    <section id="steps" className="linger-section">
      <h2>
        Three steps. <em>One is waiting.</em>
      </h2>
      <ol className="linger-steps">
        {STEPS.map(({ title, text, photo }, index) => (
          <Parallax
            key={title}
            as="li"
            scroll="stack"
            top={`calc(var(--bar) + ${2 + index}em)`}
            scale={[1, 0.95]}
          >
            <div>
              <p className="linger-kicker">Step {index + 1}</p>
              <h3>{title}</h3>
              <p className="linger-lead">{text}</p>
            </div>
            <img src={photo} alt="" loading="lazy" />
          </Parallax>
        ))}
      </ol>
    </section>
  );
}
