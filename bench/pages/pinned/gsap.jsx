import { useGSAP } from '@gsap/react';
import gsap from 'gsap';
import { ScrollTrigger } from 'gsap/ScrollTrigger';
import { useRef } from 'react';
import { stripStyle } from '../parts.jsx';
import { SCENE_STYLE, VIEW } from '../scene.js';
import { CHAPTER_BOX, CHAPTERS, DISTANCE, PAN, RISE } from './layout.js';

gsap.registerPlugin(useGSAP, ScrollTrigger);

function Story({ layers }) {
  const scene = useRef(null);
  useGSAP(() => {
    const parts = scene.current.children;
    const timeline = gsap.timeline({
      defaults: { ease: 'none' },
      scrollTrigger: { trigger: scene.current, pin: true, scrub: true, end: `+=${DISTANCE}` },
    });
    layers.forEach(({ depth }, index) =>
      timeline.to(parts[index], { x: (depth - 1) * PAN, duration: CHAPTERS.length }, 0),
    );
    CHAPTERS.forEach((_, index) => {
      const keyframes = { opacity: [0, 1, 1, 0], y: [RISE, 0], easeEach: 'none' };
      timeline.to(parts[layers.length + index], { keyframes, duration: 1 }, index);
    });
  });
  return (
    <div ref={scene} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div
          key={index}
          style={{ ...stripStyle(layer), width: VIEW.width + PAN, willChange: 'transform' }}
        />
      ))}
      {CHAPTERS.map((title) => (
        <div
          key={title}
          style={{
            position: 'absolute',
            ...CHAPTER_BOX,
            opacity: 0,
            willChange: 'transform, opacity',
          }}
        >
          <h2>{title}</h2>
        </div>
      ))}
    </div>
  );
}

export { Story as scroll };
