import { Layer } from 'react-parallax-scene';
import { OceanDay } from 'react-parallax-scene/scenery';
import { day } from './colors.js';

const CHAPTERS = [
  {
    time: '06:10',
    title: 'Days go by too fast.',
    text: 'You have barely left the harbour, and the sun is already on its way down.',
    motion: { range: [0.3, 0.37], opacity: [1, 0] },
  },
  {
    time: '19:42, and still 19:42',
    title: 'So press snooze.',
    text: 'Linger holds the sun right there, for as long as you like.',
    motion: { range: [0.44, 0.82], opacity: [0, 1, 1, 1, 1, 1, 0] },
  },
  {
    time: 'Whenever you like',
    title: 'Then let it go.',
    text: 'Night arrives once you have tied up, and not a minute sooner.',
    motion: { range: [0.85, 0.92], opacity: [0, 1] },
  },
] as const;

export function Day() {
  return (
    <section id="day">
      <OceanDay
        height="var(--view)"
        style={{ top: 'var(--bar)' }}
        scroll="pin"
        distance="360svh"
        palette={day}
      >
        {CHAPTERS.map(({ time, title, text, motion }) => (
          <Layer key={title} top="4%" height="38%" align="center" {...motion}>
            <div className="linger-chapter">
              <p className="linger-kicker">{time}</p>
              <h2>{title}</h2>
              <p className="linger-lead">{text}</p>
            </div>
          </Layer>
        ))}
      </OceanDay>
    </section>
  );
}
