import { VIEW } from '../scene.js';

/** 50 cards, three to a row and two rows to a view, each with a photo behind its heading. */
export const COUNT = 50;
export const CARD = { width: 300, height: 250 };
export const DEPTH = 0.3;
export const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(3, 1fr)',
  gridAutoRows: VIEW.height / 2,
};

/** How far the first six photos move on the screen for each pixel of scroll. */
export const MOVES = Array(6).fill({ x: 0, y: DEPTH - 1 });

/** The banner's usual `speed`, each unit of which moves a photo by 20 px, and the depth that moves as far. */
export const SPEED = -11;
export const SPEED_DEPTH = (-20 * SPEED) / (VIEW.height + CARD.height);
export const SPEED_MOVES = Array(6).fill({ x: 0, y: SPEED_DEPTH - 1 });
