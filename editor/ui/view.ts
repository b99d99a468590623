import type { Screen, Size } from '../model/scene.js';

export type Device = 'Desktop' | 'Wide' | 'Tablet' | 'Phone';

export const DEVICES: Record<Device, Size & { screen?: Screen }> = {
  Wide: { width: 2560, height: 1080 },
  Desktop: { width: 1280, height: 720 },
  Tablet: { width: 768, height: 1024, screen: 'tablet' },
  Phone: { width: 375, height: 720, screen: 'phone' },
};

/** How the scene is previewed. None of it is in the code. */
export interface View {
  device: Device;
  /** How often the user has asked to see the entrances again. */
  replays?: number;
  /** The pointer goes to the scene, as a reader's would, and selects nothing. */
  live?: boolean;
  exploded?: boolean;
  reducedMotion?: boolean;
  paused?: boolean;
  code?: boolean;
}

export interface Viewing {
  view: View;
  onViewChange: (changes: Partial<View>) => void;
}
