import { Clouds, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import bakery from './bakery.svg';
import boat from './boat.svg';
import bridge from './bridge.svg';
import hills from './hills.svg';
import houses from './houses.svg';
import reeds from './reeds.svg';
import ripples from './ripples.svg';
import tower from './tower.svg';

// 300, 500, 200 and 400 px wide, so at 25 px/s the street comes round every 56 s.
const street = [bakery, houses, tower, bridge];
// In a short view the street is smaller, to keep its roofs.
const STREET_HEIGHT = 'min(420px, 64svh)';

const background = 'linear-gradient(#6fb4d6, #c4e2e0 38%, #fdeccd 70%, #7fbdb8 70%, #2f7f8c)';
const reflected = { scale: '1 -1', mask: 'linear-gradient(#0000 40%, #0007)' };

interface EndlessStripProps {
  /** Pixels a second. */
  speed?: number;
  /** The way the boat sails. */
  direction?: 'left' | 'right';
}

export function EndlessStrip({ speed = 25, direction = 'right' }: EndlessStripProps) {
  const sign = direction === 'right' ? 1 : -1;
  return (
    <ParallaxScene height="100svh" velocity={sign * speed} scroll={false} style={{ background }}>
      <Clouds rate={0.1} height="32%" />
      <Layer src={hills} repeat="x" rate={0.3} bottom="30%" height="56%" />
      <Layer tiles={street} bottom="30%" height={STREET_HEIGHT} />
      <Layer tiles={street} top="70%" height={STREET_HEIGHT} style={reflected} />
      <Layer src={ripples} repeat="x" rate={1.3} top="70%" />
      <Layer top="62%" bottom="6%" align="center">
        <img
          src={boat}
          alt={`A tugboat sailing ${direction}`}
          style={{ display: 'block', maxHeight: '30svh', scale: `${sign} 1` }}
        />
      </Layer>
      <Layer src={reeds} repeat="x" rate={2} bottom={0} height="20%" />
      <SceneControls />
    </ParallaxScene>
  );
}
