import { Parallax, ParallaxScene } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky } from 'react-parallax-scene/scenery';
import balloon from './art/balloon.svg';
import './StoryProgress.css';

export function StoryProgress() {
  return (
    <div className="tour">
      <header>
        <strong>The valley by balloon</strong>
        <span aria-hidden className="tour-track">
          <Parallax follow="tour" x={[0, '100%']} />
        </span>
      </header>
      <ParallaxScene scroll="pin" timeline="tour" smooth={0.6} pan={{ x: [0, 1600] }}>
        <Sky colors={['#7db6e0', '#cfe6f0', '#fbe8cf', '#fbe8cf']} orbY={0.3} />
        <Mountains color="#7d8fbd" haze="#f3dfcb" snow={0.4} bottom="10%" height="48%" />
        <Hills color="#5f9482" haze="#47796f" height="30%" />
        <Forest color="#17393b" haze="#17393b" treeSize={0.7} density={0.3} depth={0} />
        <Parallax
          as="img"
          src={balloon}
          alt=""
          x={['0vw', '56vw']}
          y={[0, '-26svh', '-14svh']}
          easing="ease-in-out"
        />
      </ParallaxScene>
    </div>
  );
}
