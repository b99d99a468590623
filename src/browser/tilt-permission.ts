import type { Stop } from './listen.js';
import { createStore } from './store.js';

export type TiltStatus = 'pending' | 'unsupported' | 'insecure' | 'prompt' | 'denied' | 'active';

interface GuardedSensor {
  requestPermission?: () => Promise<string>;
}

interface PolicyDocument {
  featurePolicy?: { allowsFeature: (feature: string) => boolean };
}

/** Milliseconds without a reading after which the sensor counts as absent or locked. */
const SILENCE = 1000;

export const tiltStatus = createStore<TiltStatus>('pending');

function sensor(): GuardedSensor | undefined {
  return window.DeviceOrientationEvent as GuardedSensor | undefined;
}

/** Why tilt cannot work on this page at all. Listening in spite of it would log an error. */
export function tiltObstacle(): TiltStatus | undefined {
  if (!isSecureContext) return 'insecure';
  if (!sensor() || !screen.orientation) return 'unsupported';
  const policy = (document as PolicyDocument).featurePolicy;
  return policy?.allowsFeature('accelerometer') === false ? 'denied' : undefined;
}

/** Asks for the sensor. Outside a tap this shows no dialog, and only tells where things stand. */
export async function requestTilt(): Promise<TiltStatus> {
  let status = tiltObstacle();
  try {
    if (!status && (await sensor()?.requestPermission?.()) === 'denied') status = 'denied';
  } catch {
    status = 'prompt';
  }
  const known = tiltStatus.get();
  if (status && known !== 'active') tiltStatus.set(status);
  else if (known === 'prompt' || known === 'denied') tiltStatus.set('active');
  return tiltStatus.get();
}

/** Settles a pending status for a sensor that has just been listened to. */
export function checkTiltPermission(): Stop {
  // Just after a tap, as on a route change, asking would open a dialog that nobody called for.
  const mustWait = navigator.userActivation?.isActive && sensor()?.requestPermission;
  if (!mustWait) void requestTilt();
  const timer = setTimeout(() => {
    if (tiltStatus.get() === 'pending') tiltStatus.set(mustWait ? 'prompt' : 'unsupported');
  }, SILENCE);
  return () => clearTimeout(timer);
}
