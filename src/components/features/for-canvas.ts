/** The rows of the table that a WebGL scene loads. */
import { runnerOf } from '../../runtime/run-features.js';
import type { SceneSubject } from '../../runtime/subject.js';
import { FOR_CAMERAS, FOR_PLACES } from './table.js';

export const run = runnerOf<SceneSubject>([...FOR_PLACES, ...FOR_CAMERAS]);
