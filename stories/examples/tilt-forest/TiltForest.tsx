import type { ReactNode } from 'react';
import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import backdrop from './backdrop.svg';
import birches from './birches.svg';
import bushes1 from './bushes-1.svg';
import bushes2 from './bushes-2.svg';
import grass1 from './grass-1.svg';
import grass2 from './grass-2.svg';
import maple from './maple.svg';
import pines from './pines.svg';

const emptyScreen = { gap: '100%' };
const bushes = [bushes1, bushes2, bushes1, emptyScreen, bushes2, emptyScreen];
const trees = [birches, { gap: '10%' }, maple, pines, emptyScreen, pines, birches, emptyScreen];
const grass = [grass1, grass2, grass1, emptyScreen, grass2, emptyScreen];

export function TiltForest({ children }: { children?: ReactNode }) {
  return (
    <ParallaxScene height="100svh" tilt="steer" steer={{ x: 240, y: 60 }} scroll={false}>
      <Layer src={backdrop} rate={{ x: 1, y: -0.9 }} overscan={{ x: 1.2, y: 1.09 }} priority />
      <Layer tiles={bushes} rate={{ x: 2, y: 0.7 }} overscan={{ y: 1.07 }} />
      <Layer tiles={trees} rate={{ x: 3, y: 0.5 }} overscan={{ y: 1.05 }} />
      <Layer tiles={grass} rate={{ x: 4, y: 0.3 }} overscan={{ y: 1.03 }} />
      {children}
      <SceneControls />
    </ParallaxScene>
  );
}
