/** Moves a layer that does not repeat with the camera: by sway, and by travel and drift within its overscan. */
import { glideOf } from '../../model/placement.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import { joinLayer } from '../stage/join-layer.js';
import { createMover } from '../stage/mover.js';
import type { LayerSubject } from '../subject.js';
import type { Watched } from '../window/store.js';
import { combine, type Cleanup } from '../window/listen.js';

export function start(input: LayerSubject, layer: Watched<LayerSubject>): Cleanup {
  const stage = stageOf(input.scene);
  const body = bodyOf(layer);
  const element = input.box.current!.querySelector<HTMLElement>('.rps-mover');
  // A band that does not sway joins only to find those that it touches.
  if (!element) return joinLayer(layer);
  const mover = createMover(element);

  function draw(now: number, steady: boolean): void {
    const x = steady ? glideOf(body, stage.world, 'x') : undefined;
    const y = steady ? glideOf(body, stage.world, 'y') : undefined;
    const { pixelated } = layer.get().props;
    mover.move(body.x.position, body.y.position, pixelated, now, x, y);
  }
  return combine(joinLayer(layer), stage.addPainter({ draw }), mover.reset);
}
