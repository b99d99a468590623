import { Cards, FILL } from './Cards.jsx';
import { CARD } from './layout.js';

const Background = ({ src }) => (
  <img src={src} alt="" style={{ ...FILL, ...CARD, objectFit: 'cover' }} />
);

export const scroll = () => <Cards Background={Background} />;
export const slowScroll = scroll;
