import { Parallax, ParallaxProvider } from 'react-scroll-parallax';
import { ROTATE, Y } from './layout.js';
import { Squares } from './Squares.jsx';

const TRANSLATE = Y.map((y) => `${y}px`);

const Mover = (props) => (
  <Parallax translateY={TRANSLATE} rotate={ROTATE} shouldDisableScalingTranslations {...props} />
);

export const scroll = () => (
  <ParallaxProvider>
    <Squares Mover={Mover} />
  </ParallaxProvider>
);
