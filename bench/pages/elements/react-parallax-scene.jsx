import { Parallax } from 'react-parallax-scene';
import { ROTATE, Y } from './layout.js';
import { Squares } from './Squares.jsx';

const Mover = (props) => <Parallax y={Y} rotate={ROTATE} {...props} />;

export const scroll = () => <Squares Mover={Mover} />;
