import { Building2, MountainSnow, Sailboat, Sun, TentTree, Waves, Wheat } from 'lucide-react';
import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';

const HORIZONS = [
  { name: 'Summit', Icon: MountainSnow, face: 'caps' },
  { name: 'seaside', Icon: Waves, face: 'round' },
  { name: 'Prairie', Icon: Wheat, face: 'serif' },
  { name: 'Rooftop', Icon: Building2, face: 'heavy' },
  { name: 'Desert', Icon: Sun, face: 'caps' },
  { name: 'Harbour', Icon: Sailboat, face: 'serif' },
  { name: 'backwoods', Icon: TentTree, face: 'round' },
];

export function LogoStrip() {
  return (
    <section className="linger-logos" aria-labelledby="linger-logos">
      <h2 id="linger-logos" className="linger-kicker">
        Works with every major horizon
      </h2>
      <ParallaxScene height={76} scroll={false}>
        <Layer drift={-32} gap={72} align="center" pauseOnHover>
          {HORIZONS.map(({ name, Icon, face }) => (
            <span key={name} className="linger-logo" data-face={face}>
              <Icon size={28} /> {name}
            </span>
          ))}
        </Layer>
        <SceneControls pauseLabel="Pause the logos" playLabel="Play the logos" />
      </ParallaxScene>
    </section>
  );
}
