/** The hero's code without its colours, as `[tag, props]`. */
const LINES = [
  ['<ParallaxScene', ' pointer tilt>'],
  ['  <Sky', ' />'],
  ['  <Clouds', ' variant="wisps" />'],
  ['  <Mountains', ' depth={0.75} seed={4} />'],
  ['  <Layer', ' depth={0.62} align="center">'],
  ['    <h1>', 'Stay golden</h1>'],
  ['  </Layer>', ''],
  ['  <Mountains', ' depth={0.35} height="40%" />'],
  ['  <Forest', ' depth={0} />'],
  ['</ParallaxScene>', ''],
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
          Every ridge, wave and window here is drawn by one React library, with no image files.
          Scroll, move the pointer or tilt your phone, and each layer answers by its depth.
        </p>
        <code className="linger-package">react-parallax-scene</code>
      </div>
      <pre>
        {LINES.map(([tag, props], index) => (
          <span key={index}>
            <b>{tag}</b>
            {props}
            {'\n'}
          </span>
        ))}
      </pre>
    </section>
  );
}
