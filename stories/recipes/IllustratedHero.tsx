import { Artboard, Clouds, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import balloon from './art/balloon.svg';
import bay from './art/bay.svg';
import headland from './art/headland.svg';
import lighthouse from './art/lighthouse.svg';
import sailboat from './art/sailboat.svg';
import './IllustratedHero.css';

const UPRIGHT = '(orientation: portrait)';
const afloat = { fit: 'contain', easing: 'ease-in-out' } as const;

export function IllustratedHero() {
  return (
    <ParallaxScene
      className="illustrated"
      height="100svh"
      focus="70% 50%"
      pointer
      breakpoints={{ [UPRIGHT]: { focus: '74% 100%' } }}
    >
      <Artboard width={1920} height={1080}>
        <Layer src={bay} depth={0.6} priority />
        <Clouds variant="flat" top={60} height={260} density={0.2} opacity={0.6} />
        <Layer
          src={balloon}
          {...afloat}
          left={1600}
          top={230}
          width={100}
          height={140}
          depth={0.7}
          y={[-10, 10]}
          loop={4}
          breakpoints={{ [UPRIGHT]: { hidden: true } }}
        />
        <Layer src={headland} depth={0.4} />
        <Layer
          src={lighthouse}
          fit="contain"
          left={1320}
          top={290}
          width={160}
          height={352}
          depth={0.4}
        />
        <Layer
          src={sailboat}
          {...afloat}
          left={620}
          top={700}
          width={170}
          height={187}
          depth={0.3}
          rotate={[-3, 3]}
          loop={2.5}
          breakpoints={{ [UPRIGHT]: { left: 1130, top: 910, width: 100, height: 110 } }}
        />
      </Artboard>
      <Layer
        left="7%"
        width="48%"
        top="12%"
        height="42%"
        align="left"
        depth={0.5}
        breakpoints={{ [UPRIGHT]: { width: '86%', top: '3%', height: '22%' } }}
      >
        <h1>Spend a summer at the edge of the map</h1>
      </Layer>
      <SceneControls />
    </ParallaxScene>
  );
}
