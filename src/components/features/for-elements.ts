/** The rows of the table that a `<Parallax>` loads, so that its page downloads none of a scene's. */
import { runnerOf } from '../../runtime/run-features.js';
import { FOR_ELEMENTS, FOR_PLACES, FOR_TRACKS, FOR_LEANING, FOR_SWAYING } from './table.js';

export const run = runnerOf([
  ...FOR_TRACKS,
  ...FOR_PLACES,
  ...FOR_LEANING,
  ...FOR_SWAYING,
  ...FOR_ELEMENTS,
]);
