import { createStore } from '../window/store.js';

export const NO_VIDEOS: HTMLVideoElement[] = [];

/** The videos that should be playing, and that the browser would not start by itself. */
export const refusedVideos = /* @__PURE__ */ createStore(NO_VIDEOS);
