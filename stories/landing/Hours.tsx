import { Parallax, ParallaxBackground } from 'react-parallax-scene';
import city from '../recipes/art/city.webp';
import coast from '../recipes/art/coast.webp';
import forest from '../recipes/art/forest.webp';

const HOURS = [
  {
    photo: forest,
    time: '06:10',
    name: 'First light',
    text: 'Keep the mist in the valley until you have finished your coffee.',
  },
  {
    photo: coast,
    time: '13:00',
    name: 'High noon',
    text: 'Stretch one lunch break across the whole bay. Tides not included.',
  },
  {
    photo: city,
    time: '21:45',
    name: 'Blue hour',
    text: 'Named for an hour, over in twenty minutes. We have fixed that.',
  },
];

export function Hours() {
  return (
    <section className="linger-section">
      <h2>
        Good light never lasts. <em>Until now.</em>
      </h2>
      <p className="linger-lead">Sunsets are only the start. Linger works at other hours, too.</p>
      <Parallax as="ul" className="linger-hours" once stagger={0.12} y={[48, 0]} opacity={[0, 1]}>
        {HOURS.map(({ photo, time, name, text }) => (
          <Parallax as="li" key={name} lean={6} glare={0.2}>
            <ParallaxBackground src={photo} depth={0.2} />
            <div>
              <Parallax as="h3" z={30}>
                {name} <time>{time}</time>
              </Parallax>
              <p>{text}</p>
            </div>
          </Parallax>
        ))}
      </Parallax>
    </section>
  );
}
