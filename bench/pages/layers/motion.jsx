import { motion, useMotionValue, useScroll, useSpring, useTransform } from 'motion/react';
import { useRef } from 'react';
import { Art, deflectionOf } from '../parts.jsx';
import { bandStyle, SCENE_STYLE, SWAY, VIEW } from '../scene.js';

function Band({ layer, ...offsets }) {
  return (
    <motion.div style={{ ...bandStyle(layer), willChange: 'transform', ...offsets }}>
      <Art layer={layer} />
    </motion.div>
  );
}

function ScrollBand({ layer, progress }) {
  return <Band layer={layer} y={useTransform(progress, [0, 1], [0, layer.depth * VIEW.height])} />;
}

function Scroll({ layers }) {
  const target = useRef(null);
  const { scrollYProgress } = useScroll({ target, offset: ['start start', 'end start'] });
  return (
    <div ref={target} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <ScrollBand key={index} layer={layer} progress={scrollYProgress} />
      ))}
    </div>
  );
}

function PointerBand({ layer, x, y }) {
  const reach = (1 - layer.depth) * SWAY;
  return (
    <Band
      layer={layer}
      x={useTransform(x, [-1, 1], [reach, -reach])}
      y={useTransform(y, [-1, 1], [reach, -reach])}
    />
  );
}

const SPRING = { stiffness: 200, damping: 30 };

function Pointer({ layers }) {
  const aim = { x: useMotionValue(0), y: useMotionValue(0) };
  const x = useSpring(aim.x, SPRING);
  const y = useSpring(aim.y, SPRING);
  function move(event) {
    const deflection = deflectionOf(event);
    aim.x.set(deflection.x);
    aim.y.set(deflection.y);
  }
  return (
    <div style={SCENE_STYLE} onPointerMove={move}>
      {layers.map((layer, index) => (
        <PointerBand key={index} layer={layer} x={x} y={y} />
      ))}
    </div>
  );
}

export { Scroll as scroll, Pointer as pointer };
