/** The most images in `frames`. */
export const MAX_FRAMES = 2000;
