import { Parallax } from 'react-parallax-scene';
import cabin from './art/cabin.webp';
import city from './art/city.webp';
import dunes from './art/dunes.webp';
import './TiltPosters.css';

const FILMS = [
  { poster: dunes, title: 'The Sand Sea', time: 'Friday, 20:30' },
  { poster: city, title: 'Blue Hour', time: 'Saturday, 21:45' },
  { poster: cabin, title: 'Long Night', time: 'Sunday, 18:00' },
];

export function TiltPosters() {
  return (
    <section className="posters">
      {FILMS.map(({ poster, title, time }) => (
        <Parallax as="article" key={title} lean={12} glare tilt>
          <img src={poster} alt="" />
          <Parallax as="h2" z={60}>
            {title}
          </Parallax>
          <Parallax as="p" z={30}>
            {time}
          </Parallax>
        </Parallax>
      ))}
    </section>
  );
}
