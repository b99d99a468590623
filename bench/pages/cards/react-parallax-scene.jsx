import { ParallaxBackground } from 'react-parallax-scene';
import { Cards } from './Cards.jsx';
import { DEPTH } from './layout.js';

const Background = ({ src }) => <ParallaxBackground src={src} depth={DEPTH} />;

export const scroll = () => <Cards Background={Background} />;
