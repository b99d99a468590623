import { Anchor, Bird, Compass, Flame, Hexagon, Leaf } from 'lucide-react';
import {
  Layer,
  ParallaxConfig,
  ParallaxScene,
  SceneControls,
  SceneDrag,
} from 'react-parallax-scene';
import './LogoStrip.css';

const LOGOS = {
  Moorings: Anchor,
  Wrenly: Bird,
  Northward: Compass,
  Kindling: Flame,
  Sixfold: Hexagon,
  Fernery: Leaf,
};

export function LogoStrip() {
  return (
    <ParallaxConfig>
      <section className="logos">
        <h2>Trusted by six made-up teams</h2>
        <SceneControls />
        <ParallaxScene height="auto" scroll={false} fade="x">
          <Layer drift={-40} gap="4em" origin="12%" pauseOnHover>
            {Object.entries(LOGOS).map(([name, Icon]) => (
              <span key={name} className="logo">
                <Icon size="1.2em" /> {name}
              </span>
            ))}
          </Layer>
          <SceneDrag />
        </ParallaxScene>
      </section>
    </ParallaxConfig>
  );
}
