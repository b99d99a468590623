import { ParallaxBackground } from 'react-parallax-scene';
import { Cards } from './Cards.jsx';
import { DEPTH, SPEED_DEPTH } from './layout.js';

const Background = ({ src }) => <ParallaxBackground src={src} depth={DEPTH} />;

export const scroll = () => <Cards Background={Background} />;

const AtSpeed = ({ src }) => <ParallaxBackground src={src} depth={SPEED_DEPTH} />;

export const slowScroll = () => <Cards Background={AtSpeed} />;
