import type { SceneSubject } from '../subject.js';
import { stageOf } from '../stage/stage.js';
import type { Cleanup } from '../window/listen.js';
import { watchTilt } from './orientation.js';

export function start({ scene }: SceneSubject): Cleanup {
  return stageOf(scene).steerBy('tilt', watchTilt);
}
