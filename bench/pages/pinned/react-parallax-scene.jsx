import { Layer, ParallaxScene } from 'react-parallax-scene';
import { TILE, VIEW } from '../scene.js';
import { CHAPTER_BOX, CHAPTERS, DISTANCE, PAN, RISE } from './layout.js';

export const scroll = ({ layers }) => (
  <ParallaxScene height={VIEW.height} scroll="pin" distance={DISTANCE} pan={{ x: [0, PAN] }}>
    {layers.map(({ image, depth, top }, index) => (
      <Layer key={index} src={image} repeat="x" depth={depth} top={top} height={TILE.height} />
    ))}
    {CHAPTERS.map((title, index) => (
      <Layer
        key={title}
        {...CHAPTER_BOX}
        range={[index / CHAPTERS.length, (index + 1) / CHAPTERS.length]}
        opacity={[0, 1, 1, 0]}
        y={[RISE, 0]}
      >
        <h2>{title}</h2>
      </Layer>
    ))}
  </ParallaxScene>
);
