import type { Driver } from '../stage.js';

/** What joins each camera to a scene. A scene knows only this, so the camera's code is optional. */
export const cameraDrivers = /* @__PURE__ */ new WeakMap<object, Driver>();
