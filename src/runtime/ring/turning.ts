import type { RingMeasurement } from './measure.js';

/**
 * Makes the step that turns a plane by the camera's heading. It tells whether the plane has ever
 * turned: from then on it reaches past its pane, to the scene's corners at every heading.
 */
export function createTurning({
  style,
}: HTMLElement): (ring: RingMeasurement, heading?: number) => boolean {
  let written = 0;
  let placedFor: RingMeasurement | undefined;
  style.rotate = '';

  return (ring, heading) => {
    if ((heading ?? 0) !== written) style.rotate = `${-(written = heading ?? 0) % 360}deg`;
    if ((written || placedFor) && ring !== placedFor) {
      const { turnSpan, turnLead } = (placedFor = ring);
      style.transformOrigin = `${turnSpan / 2 - turnLead.x}px ${turnSpan / 2 - turnLead.y}px`;
      style.willChange = 'transform';
    }
    return !!placedFor && heading !== undefined;
  };
}
