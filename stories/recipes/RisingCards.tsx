import { Compass, Flame, Map, Mountain, Tent, Utensils } from 'lucide-react';
import { Parallax } from 'react-parallax-scene';
import './RisingCards.css';

const FEATURES = [
  {
    Icon: Compass,
    title: 'Local guides',
    text: 'They grew up on these paths, and know where the weather turns.',
  },
  {
    Icon: Tent,
    title: 'Camp is ready',
    text: 'Your tent is up and the kettle is on before you arrive.',
  },
  {
    Icon: Utensils,
    title: 'Real cooking',
    text: 'Bread from the valley, and nothing that comes in a pouch.',
  },
  { Icon: Map, title: 'Quiet routes', text: 'We walk where the guidebooks have not been yet.' },
  { Icon: Mountain, title: 'Eight at most', text: 'A group small enough to hear the river.' },
  { Icon: Flame, title: 'No trace', text: 'We carry out all that we carry in, and a little more.' },
];

export function RisingCards() {
  return (
    <section className="features">
      <Parallax as="h2" once y={[24, 0]} opacity={[0, 1]}>
        You walk. We do the rest.
      </Parallax>
      <Parallax as="ul" once stagger={0.08} y={[32, 0]} opacity={[0, 1]}>
        {FEATURES.map(({ Icon, title, text }) => (
          <li key={title}>
            <Icon size="1.75em" />
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </Parallax>
    </section>
  );
}
