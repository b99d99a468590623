import { createStore } from '../window/store.js';

/**
 * - `pending`: not known yet. It settles within a second.
 * - `unsupported`: there is no sensor.
 * - `insecure`: the page is not served over HTTPS.
 * - `prompt`: the browser waits for `request()` from a tap.
 * - `denied`: the reader said no, or an iframe does not allow the sensors.
 * - `active`: the sensor is in use.
 */
export type TiltStatus = 'pending' | 'unsupported' | 'insecure' | 'prompt' | 'denied' | 'active';

export const tiltStatus = /* @__PURE__ */ createStore<TiltStatus>('pending');

/** Whatever sets the status to `"prompt"` fills this in, so that a button needs none of the sensor's code. */
export const tiltPrompt = {
  request(): unknown {
    return undefined;
  },
};
