import { Layer, ParallaxScene } from 'react-parallax-scene';
import { Contours } from 'react-parallax-scene/scenery';
import cabin from './art/cabin.webp';
import city from './art/city.webp';
import coast from './art/coast.webp';
import dunes from './art/dunes.webp';
import forest from './art/forest.webp';
import peaks from './art/peaks.webp';
import './HorizontalGallery.css';

const PRINTS = {
  'Morning mist': forest,
  'Open water': coast,
  'Long shadows': dunes,
  'Last light': peaks,
  'Late shift': city,
  'Far north': cabin,
};
const WIDTH = 360;
// Puts the first print in the middle of any screen, which is where the pan leaves the last.
const margin = { gap: `calc(50% - ${WIDTH / 2}px)` };

const tiles = Object.entries(PRINTS).map(([title, src]) => ({
  width: WIDTH,
  content: (
    <figure>
      <img src={src} alt="" />
      <figcaption>{title}</figcaption>
    </figure>
  ),
}));

export function HorizontalGallery() {
  return (
    <ParallaxScene className="gallery" scroll="pin" pan={{ x: [0, WIDTH * (tiles.length - 1)] }}>
      <Contours colors={['#d9cdb8']} />
      <h2>One day, six prints</h2>
      <Layer
        tiles={[margin, ...tiles, margin]}
        repeat={false}
        top="22%"
        bottom="6%"
        align="center"
      />
    </ParallaxScene>
  );
}
