/** The rows of the table that a complete scene loads. */
import { sceneRunner } from './scene-runner.js';
import { FOR_DRAWINGS } from './table.js';

export const run = sceneRunner(...FOR_DRAWINGS);
