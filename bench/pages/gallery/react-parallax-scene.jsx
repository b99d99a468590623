import { Layer, ParallaxScene } from 'react-parallax-scene';
import { VIEW } from '../scene.js';
import { Row } from './Row.jsx';

export const scroll = () => (
  <ParallaxScene height={VIEW.height} scroll="pin" distance="auto" pan={{ x: 'content' }}>
    <Layer>
      <Row />
    </Layer>
  </ParallaxScene>
);
