import { BrandGlow } from 'react-parallax-scene/scenery';
import { VIEW } from '../scene.js';

export const drift = () => <BrandGlow height={VIEW.height} />;
