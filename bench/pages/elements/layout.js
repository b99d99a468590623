import { VIEW } from '../scene.js';

/** 100 squares, five to a row and two rows to a view. Each rises and turns as it crosses the view. */
export const COUNT = 100;
export const SIZE = 120;
export const Y = [40, -40];
export const ROTATE = [-6, 6];
export const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(5, 1fr)',
  gridAutoRows: VIEW.height / 2,
  placeItems: 'center',
  // Above the middle of the first view, only this library would fit the motion to what can be reached.
  paddingTop: VIEW.height / 4,
};

/** How far the first five move on the screen for each pixel of scroll. */
export const MOVES = Array(5).fill({ x: 0, y: (Y[1] - Y[0]) / (VIEW.height + SIZE) - 1 });
