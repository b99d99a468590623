import { Parallax } from 'react-parallax-scene';
import { Cards } from './Cards.jsx';

const Mover = (props) => <Parallax once y={[32, 0]} opacity={[0, 1]} {...props} />;

export const scroll = () => <Cards Mover={Mover} />;
