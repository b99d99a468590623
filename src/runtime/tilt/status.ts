import { createStore } from '../window/store.js';

export type TiltStatus = 'pending' | 'unsupported' | 'insecure' | 'prompt' | 'denied' | 'active';

export const tiltStatus = /* @__PURE__ */ createStore<TiltStatus>('pending');

/** Whatever sets the status to `"prompt"` fills this in, so that a button needs none of the sensor's code. */
export const tiltPrompt = {
  request(): unknown {
    return undefined;
  },
};
