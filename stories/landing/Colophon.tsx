import { Parallax } from 'react-parallax-scene';

/** The passing day's code in short, as `[tag, props]`. */
const LINES = [
  ['<OceanDay', ' scroll="pin"'],
  ['', '  palette={[dawn, day, dusk, night]}>'],
  ['  <Layer', ' opacity={[0, 1, 1, 0]}>'],
  ['    <h2>', 'So press snooze.</h2>'],
  ['  </Layer>', ''],
  ['</OceanDay>', ''],
];

export function Colophon() {
  return (
    <section id="made" className="linger-section linger-colophon">
      <div>
        <p className="linger-kicker">The honest part</p>
        <h2>
          Linger is made up. <em>The scenery is real.</em>
        </h2>
        <p className="linger-lead">
          One React library draws every ridge and wave here, turns the day from a single colour,
          stacks the cards and slides the gallery. One switch pauses it all.
        </p>
        <code className="linger-package">react-parallax-scene</code>
      </div>
      <Parallax as="pre" y={[50, -50]} rotate={[3, -3]} pointer sway={10}>
        {LINES.map(([tag, props], index) => (
          <span key={index}>
            <b>{tag}</b>
            {props}
            {'\n'}
          </span>
        ))}
      </Parallax>
    </section>
  );
}
