import { Layer, ParallaxScene } from 'react-parallax-scene';
import { Forest, Mountains, Sky, Stars } from 'react-parallax-scene/scenery';
import './RevealedFooter.css';

export function RevealedFooter() {
  return (
    <footer className="revealed">
      <ParallaxScene scroll="enter" height="max(75svh, 20rem)">
        <Sky colors={['#0d1533', '#27306b', '#8a5a94', '#f5a586']} orb={false} />
        <Stars height="60%" />
        <Layer depth={0.8} height="55%" align="center" opacity={[0, 1]}>
          <div>
            <h2>See you out there</h2>
            <nav aria-label="Footer">
              <a href="#routes">Routes</a>
              <a href="#huts">Huts</a>
              <a href="#contact">Contact</a>
            </nav>
          </div>
        </Layer>
        <Mountains color="#3b3570" haze="#b9749a" depth={0.6} height="48%" />
        <Forest color="#0b1026" haze="#0b1026" depth={0.3} />
      </ParallaxScene>
    </footer>
  );
}
