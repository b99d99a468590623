import { motion, useScroll, useTransform } from 'motion/react';
import { useRef } from 'react';
import { ROTATE, Y } from './layout.js';
import { Squares } from './Squares.jsx';

function Mover(props) {
  const target = useRef(null);
  const { scrollYProgress } = useScroll({ target, offset: ['start end', 'end start'] });
  const y = useTransform(scrollYProgress, [0, 1], Y);
  const rotate = useTransform(scrollYProgress, [0, 1], ROTATE);
  return <motion.div ref={target} style={{ y, rotate, willChange: 'transform' }} {...props} />;
}

export const scroll = () => <Squares Mover={Mover} />;
