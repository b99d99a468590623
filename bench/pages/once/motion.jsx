import { motion } from 'motion/react';
import { Cards } from './Cards.jsx';

const Mover = (props) => (
  <motion.div
    initial={{ y: 32, opacity: 0 }}
    whileInView={{ y: 0, opacity: 1 }}
    viewport={{ once: true }}
    transition={{ duration: 0.6, ease: 'easeOut' }}
    {...props}
  />
);

export const scroll = () => <Cards Mover={Mover} />;
