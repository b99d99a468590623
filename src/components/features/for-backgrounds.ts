/** The rows of the table that a `<ParallaxBackground>` loads. */
import { runnerOf } from '../../runtime/run-features.js';
import { FOR_TRACKS, FOR_PLACES, FOR_SWAYING, FOR_VIDEOS, FOR_PICTURES } from './table.js';

export const run = runnerOf([
  ...FOR_TRACKS,
  ...FOR_PLACES,
  ...FOR_VIDEOS,
  ...FOR_PICTURES,
  ...FOR_SWAYING,
]);
