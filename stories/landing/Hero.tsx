import { Clouds, Layer, Parallax, ParallaxScene } from 'react-parallax-scene';
import { Forest, Mountains, Sky } from 'react-parallax-scene/scenery';
import { dusk } from './colors.js';

export function Hero() {
  return (
    <ParallaxScene className="linger-hero" height="var(--view)" pointer tilt sway={32}>
      <Sky colors={dusk.sky} {...dusk.sun} />
      <Clouds variant="wisps" color={dusk.cloud} top="22%" opacity={0.5} />
      <Mountains {...dusk.range} seed={4} depth={0.75} bottom="24%" height="30%" />
      <Layer depth={0.62} top="10%" height="40%" align="bottom" range={[0, 0.6]} opacity={[1, 0]}>
        <h1>Stay golden</h1>
      </Layer>
      <Mountains {...dusk.peaks} seed={1} depth={0.35} bottom="18%" height="40%" />
      <Forest {...dusk.ridge} depth={0.22} bottom="12%" height="28%" treeSize={0} />
      <Forest {...dusk.woods} depth={0.1} height="40%" treeSize={0.2} />
      <Forest {...dusk.pines} depth={0} height="52%" treeSize={1} density={0.12} />
      <Parallax className="linger-pitch" once stagger={0.15} y={[16, 0]} opacity={[0, 1]}>
        <p>The snooze button for sunsets.</p>
        <a href="#snooze">Hold my sunset</a>
      </Parallax>
    </ParallaxScene>
  );
}
