import { CARDS } from './layout.js';

export const scroll = () => CARDS.map((card, index) => <div key={index} {...card} />);
