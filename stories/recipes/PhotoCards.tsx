import { ParallaxBackground } from 'react-parallax-scene';
import cabin from './art/cabin.webp';
import dunes from './art/dunes.webp';
import peaks from './art/peaks.webp';
import './PhotoCards.css';

const TRIPS = [
  { photo: peaks, title: 'The high route', detail: 'Six days, hut to hut' },
  { photo: dunes, title: 'The sand sea', detail: 'Four days by caravan' },
  { photo: cabin, title: 'The long night', detail: 'A week under the lights' },
];

export function PhotoCards() {
  return (
    <section className="cards">
      {TRIPS.map(({ photo, title, detail }) => (
        <article key={title}>
          <ParallaxBackground src={photo} depth={0.25} />
          <h2>{title}</h2>
          <p>{detail}</p>
        </article>
      ))}
    </section>
  );
}
