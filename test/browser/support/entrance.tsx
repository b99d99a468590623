import { Parallax } from 'react-parallax-scene';
import { byId } from './index.js';

export const ENTRANCE = { scroll: 'enter', y: [48, 0], opacity: [0, 1] };

export const Entrance = ({ id = 'entrance', style = {}, ...props }) => (
  <Parallax {...ENTRANCE} data-testid={id} style={{ height: 100, ...style }} {...props} />
);

export const Space = ({ height = 2000 }) => <div style={{ height }} />;

export const opacityOf = (id = 'entrance') => +getComputedStyle(byId(id)).opacity;
export const boxOf = (id = 'entrance') => byId(id).getBoundingClientRect();
