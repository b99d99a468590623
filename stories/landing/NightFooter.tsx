import { Clouds, ParallaxScene } from 'react-parallax-scene';
import { Forest, Mountains, Sky, Stars } from 'react-parallax-scene/scenery';
import { night } from './colors.js';
import { SnoozeForm } from './SnoozeForm.js';

export function NightFooter() {
  return (
    <footer id="snooze">
      <ParallaxScene
        className="linger-night"
        height="var(--view)"
        fade={{ top: 120 }}
        velocity={14}
        pointer
        tilt
      >
        <Sky colors={night.sky} orb="moon" {...night.moon} />
        <Stars height="70%" opacity={0.6} />
        <Clouds variant="wisps" color={night.cloud} top="40%" height="28%" opacity={0.35} />
        <Mountains {...night.peaks} seed={7} depth={0.8} bottom="8%" height="34%" snow={0.4} />
        <Forest {...night.ridge} seed={3} depth={0.5} height="24%" treeSize={0.15} />
        <Forest {...night.pines} seed={5} depth={0} height="32%" treeSize={1} density={0.15} />
        <h2>
          Missed tonight’s? <em>There is another.</em>
        </h2>
        <SnoozeForm />
        <small>Linger is a made-up product. This form sends nothing.</small>
      </ParallaxScene>
    </footer>
  );
}
