import { Squares } from './Squares.jsx';

export const scroll = () => <Squares Mover="div" />;
