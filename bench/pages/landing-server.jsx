import { renderToString } from 'react-dom/server';
import { LandingPage } from '../../stories/landing/LandingPage.tsx';

export const html = renderToString(<LandingPage />);
