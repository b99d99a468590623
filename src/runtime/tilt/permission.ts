import type { Cleanup } from '../window/listen.js';
import { type TiltStatus, tiltPrompt, tiltStatus } from './status.js';

interface GuardedSensor {
  requestPermission?: () => Promise<PermissionState>;
}

interface PolicyDocument {
  featurePolicy?: { allowsFeature: (feature: string) => boolean };
}

/** Milliseconds without a reading after which the sensor counts as absent or locked. */
const SILENCE = 1000;
/** The sensors from which a browser works out `deviceorientation`. */
const FEATURES = ['accelerometer', 'gyroscope'];

function sensor(): GuardedSensor | undefined {
  return window.DeviceOrientationEvent as GuardedSensor | undefined;
}

/** Why tilt cannot work on this page at all. Listening in spite of it would log an error. */
export function tiltObstacle(): TiltStatus | undefined {
  if (window.isSecureContext === false) return 'insecure';
  // A test's DOM, such as jsdom, is neither secure nor insecure.
  if (!window.isSecureContext || !sensor()) return 'unsupported';
  const policy = (document as PolicyDocument).featurePolicy;
  return policy && !FEATURES.every((name) => policy.allowsFeature(name)) ? 'denied' : undefined;
}

/** A refusal outranks a reading of nulls, which Chromium also sends for a sensor that is locked. */
function takeAnswer(answer: TiltStatus | PermissionState): void {
  tiltPrompt.request = requestTilt;
  const known = tiltStatus.get();
  if (known === 'active') return;
  if (answer !== 'granted') tiltStatus.set(answer);
  else if (known === 'prompt' || known === 'denied') tiltStatus.set('active');
}

/** Asks for the sensor. Outside a tap this shows no dialog, and only tells where things stand. */
export async function requestTilt(): Promise<TiltStatus> {
  try {
    takeAnswer(tiltObstacle() ?? (await sensor()?.requestPermission?.()) ?? 'granted');
  } catch {
    takeAnswer('prompt');
  }
  return tiltStatus.get();
}

/** Reads the permission with no dialog. It rejects in Safari, which can only be asked. */
async function queryPermission(): Promise<PermissionState> {
  return (await navigator.permissions.query({ name: 'accelerometer' as PermissionName })).state;
}

/** Settles a pending status for a sensor that has just been listened to. */
export function checkTiltPermission(): Cleanup {
  let ifSilent: TiltStatus = 'unsupported';
  // Just after a tap, as on a route change, asking would open a dialog that nobody called for.
  if (navigator.userActivation?.isActive && sensor()?.requestPermission) {
    queryPermission().then(takeAnswer, () => (ifSilent = 'prompt'));
  } else void requestTilt();
  const timer = setTimeout(() => {
    if (tiltStatus.get() === 'pending') takeAnswer(ifSilent);
  }, SILENCE);
  return () => clearTimeout(timer);
}
