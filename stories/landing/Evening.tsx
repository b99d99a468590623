import { Clouds, Layer, ParallaxScene } from 'react-parallax-scene';
import { Mountains, Sky, Stars, Waves } from 'react-parallax-scene/scenery';
import sailboat from '../recipes/art/sailboat.svg';
import { sea } from './colors.js';

const CHAPTERS = [
  {
    time: '19:42',
    title: 'The sun is leaving.',
    text: 'You are three miles from the harbour, with half a story still to tell.',
    motion: { range: [0.2, 0.28], opacity: [1, 0], y: [0, -30] },
  },
  {
    time: 'Still 19:42',
    title: 'So press snooze.',
    text: 'Linger backs the planet up a little, and holds it there.',
    motion: { range: [0.28, 0.72], opacity: [0, 1, 1, 1, 1, 0], y: [30, 0, 0, 0, 0, -30] },
  },
  {
    time: 'Whenever you like',
    title: 'Then let it go.',
    text: 'Night arrives once you have tied up, and not a minute sooner.',
    motion: { range: [0.72, 0.8], opacity: [0, 1], y: [30, 0] },
  },
] as const;

/** The sun sinks, is brought back and held, and then sets. */
const SUNSET = {
  values: ['0%', '62%', '-8%', '-8%', '125%'],
  at: [0, 0.27, 0.45, 0.62, 0.88],
  easing: 'ease-in-out',
} as const;
const NIGHTFALL = { range: [0.62, 0.9], opacity: [0, 1] } as const;

export function Evening() {
  return (
    <section id="evening" className="linger-evening">
      <ParallaxScene
        scroll="pin"
        distance="280svh"
        pan={{ x: [0, 2200] }}
        zoom={[1, 1.3]}
        focus="50% 70%"
      >
        <Sky colors={sea.sky} orb={false} />
        <Sky colors={sea.nightSky} orb={false} {...NIGHTFALL} />
        <Stars height="60%" {...NIGHTFALL} opacity={[0, 0.6]} />
        <Layer bottom="34%" height="18%" y={SUNSET}>
          <div className="linger-sun" />
        </Layer>
        <Clouds variant="wisps" color={sea.cloud} top="42%" height="20%" opacity={0.4} />
        <Mountains {...sea.coast} depth={0.88} bottom="30%" height="9%" ruggedness={0.1} />
        <Waves {...sea.calm} depth={0.8} height="33%" swell={0} drift={-3} />
        <Layer
          src={sailboat}
          fit="contain"
          depth={0.5}
          rate={0}
          left="55%"
          width="20%"
          bottom="21%"
          height="17%"
          rotate={[-3, 3]}
          loop={2.5}
          easing="ease-in-out"
        />
        <Waves {...sea.swell} seed={2} depth={0.45} height="23%" swell={0.6} drift={-12} />
        <Waves {...sea.rollers} seed={3} depth={0} height="14%" swell={1} drift={-26} />
        <Layer style={{ background: sea.nightTint }} {...NIGHTFALL} />
        {CHAPTERS.map(({ time, title, text, motion }) => (
          <Layer key={title} top="6%" height="38%" align="center" {...motion}>
            <div className="linger-chapter">
              <p className="linger-kicker">{time}</p>
              <h2>{title}</h2>
              <p className="linger-lead">{text}</p>
            </div>
          </Layer>
        ))}
      </ParallaxScene>
    </section>
  );
}
