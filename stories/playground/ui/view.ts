export const DEVICES = {
  Desktop: { width: 1280, height: 720 },
  Phone: { width: 375, height: 720 },
};

/** How the scene is previewed. None of it is in the code. */
export interface View {
  device: keyof typeof DEVICES;
  exploded?: boolean;
  reducedMotion?: boolean;
  paused?: boolean;
}
