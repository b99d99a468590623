/** The rows of the table that a `<ParallaxScene>` and the user's layers load. */
import { sceneRunner } from './scene-runner.js';
import { FOR_PICTURES, FOR_USERS_LAYERS } from './table.js';

export const run = sceneRunner(...FOR_PICTURES, ...FOR_USERS_LAYERS);
