import { Clouds, Layer, ParallaxScene } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky, Stars } from 'react-parallax-scene/scenery';
import './PinnedJourney.css';

const chapter = {
  className: 'journey-chapter',
  top: '8%',
  height: '32%',
  align: 'center',
} as const;

export function PinnedJourney() {
  return (
    <ParallaxScene
      className="journey"
      scroll="pin"
      distance="300svh"
      pan={{ x: [0, 2400] }}
      zoom={[1, 1, 1.7]}
      focus="50% 80%"
    >
      <Sky colors={['#1f4f94', '#3f7fbf', '#a9d3e6', '#ffe7c2', '#ffe7c2']} orb={false} />
      <Sky
        colors={['#0c1238', '#35296b', '#c2587a', '#ffab73', '#ffab73']}
        orb={false}
        opacity={[0, 0.2, 1]}
      />
      <Stars height="45%" range={[0.6, 1]} opacity={[0, 1]} />
      <Clouds variant="wisps" top="36%" height="24%" drift={0} repeat="x" opacity={0.6} />
      <Mountains color="#4c5c96" haze="#e8c5b8" snow={0.5} bottom="8%" height="50%" />
      <Hills color="#3d6b70" haze="#2c5560" height="30%" />
      <Forest color="#0e2430" haze="#0e2430" height="30%" treeSize={0.8} density={0.3} depth={0} />
      <Layer {...chapter} range={[0.2, 0.3]} opacity={[1, 0]} y={[0, -40]}>
        <h2>Set out at first light</h2>
      </Layer>
      <Layer {...chapter} range={[0.3, 0.7]} opacity={[0, 1, 1, 1, 0]} y={[40, 0, 0, 0, -40]}>
        <h2>Follow the ridge all day</h2>
      </Layer>
      <Layer {...chapter} range={[0.7, 0.8]} opacity={[0, 1]} y={[40, 0]}>
        <h2>Sleep under the peaks</h2>
      </Layer>
    </ParallaxScene>
  );
}
