import { isPlane } from '../../core/layer-rules.js';
import type { RingMeasurement, RingParts } from './strategies/strategy.js';

/**
 * Makes the step that turns a plane by the camera's heading. It tells whether the plane has ever
 * turned: from then on it reaches past its frame, to the scene's corners at every heading.
 */
export function createTurning({
  frame,
  world,
  body,
}: RingParts): (ring: RingMeasurement) => boolean {
  let heading = 0;
  let hasTurned = false;
  let placedFor: RingMeasurement | undefined;
  frame.style.rotate = '';

  return (ring) => {
    const next = isPlane(body.rules) ? world.camera.heading : 0;
    if (next !== heading) {
      heading = next;
      frame.style.rotate = `${-heading % 360}deg`;
      if (!hasTurned) frame.style.willChange = 'transform';
      hasTurned = true;
    }
    if (hasTurned && ring !== placedFor) {
      const { turnSpan, turnLead } = (placedFor = ring);
      frame.style.transformOrigin = `${turnSpan / 2 - turnLead.x}px ${turnSpan / 2 - turnLead.y}px`;
    }
    return hasTurned && isPlane(body.rules);
  };
}
