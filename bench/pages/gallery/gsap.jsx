import { useGSAP } from '@gsap/react';
import gsap from 'gsap';
import { ScrollTrigger } from 'gsap/ScrollTrigger';
import { useRef } from 'react';
import { Row, STAGE } from './Row.jsx';

gsap.registerPlugin(useGSAP, ScrollTrigger);

function Gallery() {
  const row = useRef(null);
  useGSAP(() => {
    const stage = row.current.parentElement;
    const travel = () => row.current.offsetWidth - stage.offsetWidth;
    gsap.to(row.current, {
      x: () => -travel(),
      ease: 'none',
      willChange: 'transform',
      scrollTrigger: {
        trigger: stage,
        pin: true,
        scrub: true,
        end: () => `+=${travel()}`,
        invalidateOnRefresh: true,
      },
    });
  });
  return (
    <div style={STAGE}>
      <Row rowRef={row} />
    </div>
  );
}

export { Gallery as scroll };
