import { MountainDusk, paletteFrom } from 'react-parallax-scene/scenery';
import './PassingDay.css';

const DAY = (['dawn', 'day', 'night'] as const).map((time) => paletteFrom('#2563eb', { time }));

export function PassingDay() {
  return (
    <MountainDusk className="day" scroll="pin" distance="300svh" palette={DAY}>
      <h1>Stay until the stars</h1>
      <p>One night in a fire lookout, a long way above the traffic.</p>
    </MountainDusk>
  );
}
