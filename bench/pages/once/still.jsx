import { Cards } from './Cards.jsx';

export const scroll = () => <Cards Mover="div" />;
