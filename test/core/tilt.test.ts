import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSensorNoise, screenPose, tiltDeflection } from '../../src/model/tilt.js';
import { between } from './support.js';

const DEGREE = Math.PI / 180;

/** What the sensor reports for a screen that is pitched up, with its right edge lowered by `roll`. */
function reading(pitch, roll, screenAngle = 0) {
  const right = -Math.sin(roll * DEGREE);
  const top = Math.cos(roll * DEGREE) * Math.sin(pitch * DEGREE);
  const out = Math.cos(roll * DEGREE) * Math.cos(pitch * DEGREE);
  // At 90° the phone is turned to the left: its top points left, and its right edge up.
  const [x, y] = { 0: [right, top], 90: [top, -right], 180: [-right, -top], 270: [-top, right] }[
    screenAngle
  ];
  const side = out < 0 ? -1 : 1;
  const beta = Math.atan2(y, side * Math.hypot(x, out)) / DEGREE;
  const gamma = Math.atan2(-x * side, out * side) / DEGREE;
  return [beta, gamma, screenAngle];
}

test('the pose is the same in portrait and both landscapes', () => {
  const angles = fc.constantFrom(0, 90, 180, 270);
  fc.assert(
    fc.property(between(-60, 150), between(-60, 60), angles, (pitch, roll, angle) => {
      const { x, y } = screenPose(...reading(pitch, roll, angle));
      expect(x).toBeCloseTo(roll, 4);
      expect(y).toBeCloseTo(pitch, 4);
    }),
  );
});

test('a steady roll stays steady through upright, where gamma flips', () => {
  const [before, after] = [reading(89, 3), reading(91, 3)];
  expect([Math.round(before[1]), Math.round(after[1])]).toEqual([72, -72]);
  expect(screenPose(...before).x).toBeCloseTo(screenPose(...after).x, 6);
});

test('deflection is zero in the dead zone, positive right and down, and at most 1', () => {
  const from = (x, y) => tiltDeflection({ x: 5 + x, y: 40 + y }, { x: 5, y: 40 });
  expect(from(0.9, 0.5)).toEqual({ x: 0, y: 0 });
  expect(from(13, -13)).toEqual({ x: 0.5, y: -0.5 });
  expect(from(-70, 70)).toEqual({ x: -1, y: 1 });
});

test('a phone held overhead does not jump where the angle wraps', () => {
  expect(tiltDeflection({ x: 0, y: -172 }, { x: 0, y: 175 }).y).toBe(0.5);
  expect(isSensorNoise({ x: 0, y: -179.95 }, { x: 0, y: 179.95 })).toBe(true);
  expect(isSensorNoise({ x: 0.5, y: 0 }, { x: 0, y: 0 })).toBe(false);
});
