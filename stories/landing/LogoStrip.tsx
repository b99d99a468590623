import { Building2, MountainSnow, Sailboat, Sun, TentTree, Waves, Wheat } from 'lucide-react';
import { Layer, ParallaxScene, SceneDrag } from 'react-parallax-scene';

const HORIZONS = [
  { name: 'Summit', Icon: MountainSnow, face: 'caps' },
  { name: 'seaside', Icon: Waves, face: 'round' },
  { name: 'Prairie', Icon: Wheat, face: 'serif' },
  { name: 'Rooftop', Icon: Building2, face: 'heavy' },
  { name: 'Desert', Icon: Sun, face: 'caps' },
  { name: 'Harbour', Icon: Sailboat, face: 'serif' },
  { name: 'backwoods', Icon: TentTree, face: 'round' },
];

const logos = HORIZONS.map(({ name, Icon, face }) => (
  <span key={name} className="linger-logo" data-face={face}>
    <Icon size="1.2em" /> {name}
  </span>
));

export function LogoStrip() {
  return (
    <section className="linger-logos" aria-labelledby="linger-logos">
      <h2 id="linger-logos" className="linger-kicker">
        Works with every major horizon
      </h2>
      <div className="linger-logos-moving">
        <ParallaxScene height="auto" scroll={false} fade="x">
          <Layer drift={-32} gap="3.5em" align="center" pauseOnHover>
            {logos}
          </Layer>
          <SceneDrag />
        </ParallaxScene>
      </div>
      <div className="linger-logos-still">{logos}</div>
    </section>
  );
}
