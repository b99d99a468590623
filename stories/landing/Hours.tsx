import { SceneControls } from 'react-parallax-scene';
import { MistyForest, NightCity, OceanDay } from 'react-parallax-scene/scenery';

const HOURS = [
  {
    Scene: MistyForest,
    time: '06:10',
    name: 'First light',
    text: 'Keep the mist in the valley until you have finished your coffee.',
  },
  {
    Scene: OceanDay,
    time: '13:00',
    name: 'High noon',
    text: 'Stretch one lunch break across the whole bay. Tides not included.',
  },
  {
    Scene: NightCity,
    time: '21:45',
    name: 'Blue hour',
    text: 'Named for an hour, over in twenty minutes. We have fixed that.',
  },
];

export function Hours() {
  return (
    <section id="hours" className="linger-section">
      <h2>
        Good light never lasts. <em>Until now.</em>
      </h2>
      <p className="linger-lead">
        Linger eases the planet to a gentle stop, so that you can finish the walk, the chapter or
        the conversation. It works at other hours, too.
      </p>
      <ul className="linger-hours">
        {HOURS.map(({ Scene, time, name, text }) => (
          <li key={name}>
            <Scene className="linger-window" scroll={false} pointer tilt sway={16}>
              <SceneControls pauseLabel={`Pause ${name}`} playLabel={`Play ${name}`} />
            </Scene>
            <h3>
              {name} <time>{time}</time>
            </h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
