import { Clouds, ParallaxScene, SceneControls, SceneDrag } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky } from 'react-parallax-scene/scenery';

export function Panorama() {
  return (
    <ParallaxScene
      height="100svh"
      scroll={false}
      velocity={16}
      tabIndex={0}
      role="group"
      aria-label="A valley. Drag, or use the arrow keys, to look around."
    >
      <Sky colors={['#4a97d6', '#a8d8ee', '#fdf0d5', '#fdf0d5']} orb={false} />
      <Clouds top="6%" height="34%" />
      <Mountains snow={0.6} color="#5b76a8" haze="#dfe8e4" bottom="14%" height="56%" />
      <Hills color="#7fb069" haze="#b9d39a" height="38%" depth={0.55} />
      <Hills color="#4f9160" seed={4} height="26%" depth={0.3} />
      <Forest color="#17423c" haze="#17423c" treeSize={1} density={0.12} height="42%" depth={0} />
      <SceneDrag />
      <SceneControls />
    </ParallaxScene>
  );
}
