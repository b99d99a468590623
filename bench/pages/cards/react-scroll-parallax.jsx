import { ParallaxBanner, ParallaxProvider } from 'react-scroll-parallax';
import { VIEW } from '../scene.js';
import { Cards, FILL } from './Cards.jsx';
import { CARD, DEPTH, SPEED } from './layout.js';

const REACH = (DEPTH * (VIEW.height + CARD.height)) / 2;
const translateY = [`${-REACH}px`, `${REACH}px`];

const Background = ({ src }) => (
  <ParallaxBanner layers={[{ image: src, translateY }]} style={FILL} />
);

export const scroll = () => (
  <ParallaxProvider>
    <Cards Background={Background} />
  </ParallaxProvider>
);

const AtSpeed = ({ src }) => (
  <ParallaxBanner layers={[{ image: src, speed: SPEED }]} style={FILL} />
);

export const slowScroll = () => (
  <ParallaxProvider>
    <Cards Background={AtSpeed} />
  </ParallaxProvider>
);
