import { MountainDusk, paletteFrom } from 'react-parallax-scene/scenery';
import { VIEW } from '../scene.js';

export const PALETTES = ['dawn', 'day', 'night'].map((time) => paletteFrom('#2563eb', { time }));

export const Day = ({ palette }) => (
  <MountainDusk height={VIEW.height} scroll="pin" distance={2 * VIEW.height} palette={palette}>
    <h1>Into the wild</h1>
  </MountainDusk>
);
