'use client';
import { useEffect, useMemo } from 'react';
import { recenterTilt, watchTilt } from '../../runtime/tilt/orientation.js';
import { requestTilt } from '../../runtime/tilt/permission.js';
import { tiltStatus, type TiltStatus } from '../../runtime/tilt/status.js';
import { useStore } from './react-utilities.js';

export interface Tilt {
  /** `"pending"` until it is known, and on the server. `"prompt"` means the browser waits for a tap. */
  status: TiltStatus;
  /** Asks for the sensor. Call it from a tap. It resolves to the new status and never rejects. */
  request: () => Promise<TiltStatus>;
  /** Takes the way the phone is held now as neutral. */
  recenter: () => void;
}

/** The state of the page's tilt sensor. It works anywhere, outside a scene too. */
export function useTilt(): Tilt {
  const status = useStore(tiltStatus, 'pending');
  // Only listening tells whether there is a sensor, so it listens until that is known.
  useEffect(() => (status === 'pending' ? watchTilt(() => {}) : undefined), [status]);
  return useMemo(() => ({ status, request: requestTilt, recenter: recenterTilt }), [status]);
}
