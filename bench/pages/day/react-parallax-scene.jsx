import { Day, PALETTES } from './Day.jsx';

export const scroll = () => <Day palette={PALETTES} />;
