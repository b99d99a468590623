import { isSensorNoise, screenPose, tiltDeflection } from '../../model/tilt.js';
import { ZERO, type Vector } from '../../model/vector.js';
import { listen, combine, type Cleanup } from '../window/listen.js';
import { checkTiltPermission, tiltObstacle } from './permission.js';
import { tiltStatus } from './status.js';

type TiltListener = (deflection: Vector) => void;

const listeners = new Set<TiltListener>();
let closeSensor: Cleanup | undefined;
let neutral: Vector | undefined;
let pose: Vector | undefined;
let screenAngle = 0;

function report(): void {
  const deflection = pose && neutral ? tiltDeflection(pose, neutral) : ZERO;
  listeners.forEach((listener) => listener(deflection));
}

/**
 * Degrees by which the screen is turned from the sensor's axes. On an iPad only the older
 * `window.orientation` counts as the sensor does, from portrait.
 */
function readScreenAngle(): number {
  return window.orientation ?? screen.orientation?.angle ?? 0;
}

function read({ beta, gamma }: DeviceOrientationEvent): void {
  if (!Number.isFinite(beta) || !Number.isFinite(gamma)) {
    if (!pose && /pending|active/.test(tiltStatus.get())) tiltStatus.set('unsupported');
    return;
  }
  const angle = readScreenAngle();
  const next = screenPose(beta!, gamma!, angle);
  if (angle !== screenAngle) pose = undefined;
  if (!pose || !isSensorNoise(next, pose)) {
    if (!pose) neutral = next;
    pose = next;
    screenAngle = angle;
    report();
  }
  tiltStatus.set('active');
}

/** Takes the way the phone is held now as neutral. */
export function recenterTilt(): void {
  neutral = pose;
  report();
}

/** Drops the pose, so that the next reading becomes neutral. */
function forgetPose(): void {
  pose = undefined;
  report();
}

function listenToSensor(): Cleanup {
  let unlisten = listen(window, 'deviceorientation', read);
  // Chromium sends nothing to a listener that is older than the reader's consent.
  function renewOnConsent(): void {
    if (pose || tiltStatus.get() !== 'active') return;
    unlisten();
    unlisten = listen(window, 'deviceorientation', read);
  }
  return combine(
    () => unlisten(),
    tiltStatus.subscribe(renewOnConsent),
    screen.orientation
      ? listen(screen.orientation, 'change', forgetPose)
      : listen(window, 'orientationchange', forgetPose),
    checkTiltPermission(),
    forgetPose,
  );
}

/** Reports the phone's deflection. All watchers share one sensor listener. */
export function watchTilt(listener: TiltListener): Cleanup {
  const obstacle = tiltObstacle();
  if (obstacle) tiltStatus.set(obstacle);
  else closeSensor ??= listenToSensor();
  listeners.add(listener);
  report();
  return () => {
    listener(ZERO);
    if (!listeners.delete(listener) || listeners.size) return;
    closeSensor?.();
    closeSensor = undefined;
  };
}
