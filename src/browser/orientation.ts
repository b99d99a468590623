import { isSensorNoise, screenPose, tiltDeflection } from '../core/tilt.js';
import { ZERO, type Vector } from '../core/vector.js';
import { listen, stopAll, type Stop } from './listen.js';
import { checkTiltPermission, tiltObstacle, tiltStatus } from './tilt-permission.js';

type TiltListener = (deflection: Vector) => void;

const listeners = new Set<TiltListener>();
let stopSensor: Stop | undefined;
let neutral: Vector | undefined;
let pose: Vector | undefined;
let screenAngle = 0;

function report(): void {
  const deflection = pose && neutral ? tiltDeflection(pose, neutral) : ZERO;
  listeners.forEach((listener) => listener(deflection));
}

function read({ beta, gamma }: DeviceOrientationEvent): void {
  if (!Number.isFinite(beta) || !Number.isFinite(gamma)) {
    if (!pose && /pending|active/.test(tiltStatus.get())) tiltStatus.set('unsupported');
    return;
  }
  const angle = screen.orientation.angle;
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

/** Reports the phone's deflection. All watchers share one sensor listener. */
export function watchTilt(listener: TiltListener): Stop {
  const obstacle = tiltObstacle();
  if (obstacle) tiltStatus.set(obstacle);
  else if (!stopSensor) {
    stopSensor = stopAll(
      listen(window, 'deviceorientation', read),
      listen(screen.orientation, 'change', forgetPose),
      checkTiltPermission(),
      forgetPose,
    );
  }
  listeners.add(listener);
  report();
  return () => {
    listener(ZERO);
    if (!listeners.delete(listener) || listeners.size) return;
    stopSensor?.();
    stopSensor = undefined;
  };
}
