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

export function HorizontalGallery() {
  return (
    <ParallaxScene className="gallery" scroll="pin" distance="auto" pan={{ x: 'content' }}>
      <Contours colors={['#d9cdb8']} />
      <h2>One day, six prints</h2>
      <Layer top="20%" align="left">
        <div className="gallery-row">
          {Object.entries(PRINTS).map(([title, src]) => (
            <figure key={title}>
              <img src={src} alt="" />
              <figcaption>{title}</figcaption>
            </figure>
          ))}
        </div>
      </Layer>
    </ParallaxScene>
  );
}
