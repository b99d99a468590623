import { Parallax, ParallaxProvider } from 'react-scroll-parallax';
import { Art } from '../parts.jsx';
import { bandStyle, SCENE_STYLE, VIEW } from '../scene.js';

function Scroll({ layers }) {
  return (
    <ParallaxProvider>
      <div style={SCENE_STYLE}>
        {layers.map((layer, index) => (
          <Parallax
            key={index}
            style={bandStyle(layer)}
            translateY={['0px', `${layer.depth * VIEW.height}px`]}
            startScroll={0}
            endScroll={VIEW.height}
          >
            <Art layer={layer} />
          </Parallax>
        ))}
      </div>
    </ParallaxProvider>
  );
}

export { Scroll as scroll };
