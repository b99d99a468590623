import { layersOf, VIEW } from '../scene.js';

/** A story that stays in view for two views of scroll. Its rings pan, and three chapters take turns. */
export const LAYERS = 8;
export const DISTANCE = 2 * VIEW.height;
export const PAN = DISTANCE;
export const CHAPTERS = ['Set out', 'Cross the pass', 'Arrive'];
export const RISE = 40;
export const CHAPTER_BOX = { top: 40, left: 40, width: 400, height: 60 };

/** How far each ring moves on the screen for each pixel of scroll. */
export const MOVES = layersOf(LAYERS).map(({ depth }) => ({
  x: ((depth - 1) * PAN) / DISTANCE,
  y: 0,
}));
