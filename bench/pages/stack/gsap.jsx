import { useGSAP } from '@gsap/react';
import gsap from 'gsap';
import { ScrollTrigger } from 'gsap/ScrollTrigger';
import { useRef } from 'react';
import { CARDS, HEIGHT } from './layout.js';

gsap.registerPlugin(useGSAP, ScrollTrigger);

function Stack() {
  const list = useRef(null);
  useGSAP(() => {
    for (const card of [...list.current.children].slice(0, -1)) {
      const scrollTrigger = {
        trigger: card.nextElementSibling,
        start: `top ${HEIGHT}px`,
        end: 'top top',
        scrub: true,
      };
      gsap.to(card, { scale: 0.9, opacity: 0.5, ease: 'none', scrollTrigger });
    }
  });
  return (
    <div ref={list}>
      {CARDS.map((card, index) => (
        <div
          key={index}
          {...card}
          style={{ ...card.style, position: 'sticky', top: 0, willChange: 'transform, opacity' }}
        />
      ))}
    </div>
  );
}

export { Stack as scroll };
