import Lenis from 'lenis';
import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Layer, ParallaxScene } from 'react-parallax-scene';
import { ART, GAP, Marker, Space, swatch } from '../../engines/support/parts.js';

const TILES = [swatch('#00f', 1500, 200), swatch('#00f', 130, 200)];

/** A picture above a drifting ring, so that a fault in either shows red. */
const Scene = ({ children, marker, ...props }) => (
  <ParallaxScene id="scene" height={400} style={GAP} {...props}>
    <Layer src={ART} depth={0.8} top={0} height="60%" />
    <Layer tiles={TILES} depth={0.3} bottom={0} height="50%" drift={-30} />
    <Marker depth={0.5} {...marker} />
    {children}
  </ParallaxScene>
);

/** The scene's top is 100 px into whatever scrolls it. */
const Article = ({ around: Around = 'div', ...props }) => (
  <>
    <Space height={100} />
    <Around {...props}>
      <Scene />
    </Around>
    <Space />
  </>
);

const SCROLLER = { height: 450, overflow: 'auto', margin: 30, border: '8px solid #888' };

export const Wrapped = ({ css = '', link, style }) => (
  <>
    {link && <link rel="stylesheet" href={link} />}
    <style>{css}</style>
    <main style={style}>
      <Article />
    </main>
  </>
);

export const Nested = ({ style, scroller }) => (
  <div style={style}>
    <div id="scroller" style={{ ...SCROLLER, ...scroller }}>
      <Article />
    </div>
    <Space />
  </div>
);

export function Dialog({ short }) {
  const dialog = useRef(null);
  useEffect(() => void requestAnimationFrame(() => dialog.current.showModal()), []);
  return (
    <>
      <dialog id="scroller" ref={dialog} style={{ width: 600, padding: 0 }}>
        {short ? <Scene /> : <Article />}
      </dialog>
      <Space />
    </>
  );
}

export const InCell = ({ style, scene }) => (
  <>
    <Space height={100} />
    <div style={style}>
      <aside style={{ width: 200, flex: 'none' }} />
      <Scene {...scene} />
    </div>
    <Space />
  </>
);

export const Sticky = () => (
  <>
    <Space height={100} />
    <section style={{ height: 1000 }}>
      <div style={{ position: 'sticky', top: 0 }}>
        <Scene />
      </div>
    </section>
    <Space />
  </>
);

export function Shadow({ slotted }) {
  const host = useRef(null);
  const [root, setRoot] = useState();
  useEffect(() => setRoot(host.current.attachShadow({ mode: 'open' })), []);
  const scroller = (
    <div id="scroller" style={SCROLLER}>
      <slot />
    </div>
  );
  return (
    <div ref={host} data-host>
      {root && createPortal(slotted ? scroller : <Article />, root)}
      {root && slotted && <Article />}
    </div>
  );
}

export function Frame() {
  const [body, setBody] = useState();
  const frame = useRef(null);
  useEffect(() => {
    frame.current.onload = () => setBody(frame.current.contentDocument.body);
    frame.current.srcdoc = '<!doctype html><html id="scroller"><body style="margin:0">';
  }, []);
  return (
    <>
      <iframe ref={frame} style={{ width: 600, height: 450, margin: 30, border: 0 }} />
      {body && createPortal(<Article />, body)}
    </>
  );
}

export function Smooth() {
  useEffect(() => void (window.lenis = new Lenis({ autoRaf: true })), []);
  return <Wrapped link="/lenis.css" />;
}

export const Utilities = () => (
  <>
    <link rel="stylesheet" href="/tailwind.css" />
    <div className="relative h-96">
      <Scene height={undefined} className="absolute inset-0 flex h-full w-1/2 items-center">
        <p id="text">Text</p>
      </Scene>
    </div>
  </>
);

/** The test changes the page around the scene through `#above`, `#tab` and `#column`. */
export const Changing = ({ css = '', hidden, scene }) => (
  <>
    <style>{`*{overflow-anchor:none}${css}`}</style>
    <Space id="above" height={100} />
    <div id="tab" hidden={hidden}>
      <div id="column">
        <Scene {...scene} />
      </div>
    </div>
    <Space />
  </>
);

export const Picture = ({ scroll }) => (
  <>
    <Space height={700} />
    <ParallaxScene id="scene" height={400} scroll={scroll} style={GAP}>
      <Layer src={ART} depth={1} />
      <Marker depth={0.5} />
    </ParallaxScene>
    <Space />
  </>
);

/** A router as small as can be. Each route has a scene of its own. */
export function Routes() {
  const [route, setRoute] = useState('');
  useEffect(() => addEventListener('hashchange', () => setRoute(location.hash)), []);
  return route ? <Picture key={route} /> : <Article />;
}

export const Twenty = () => (
  <>
    {Array.from({ length: 20 }, (_, index) => (
      <Scene key={index} id={`scene${index}`} height={700} marker={{ id: `marker${index}` }} />
    ))}
    <Space />
  </>
);

export function OneInAnother({ inLayer }) {
  const inner = <Scene style={{ ...GAP, width: 500 }} />;
  return (
    <>
      <Space height={100} />
      <ParallaxScene height={500} style={GAP}>
        <Layer src={ART} depth={1} />
        {inLayer ? <Layer depth={0.5}>{inner}</Layer> : inner}
      </ParallaxScene>
      <Space />
    </>
  );
}

const Button = ({ id, style }) => (
  <button id={id} style={{ margin: 20, ...style }} onClick={() => (window.clicked = id)}>
    {id}
  </button>
);

/** Layers that reach far past the scene, with buttons under, between and after them. */
export const Busy = ({ tail = 0 }) => (
  <>
    <ParallaxScene id="scene" height={400} style={GAP} pointer sway={80} velocity={50}>
      <Layer src={ART} depth={0.8} overscan={2} />
      <Button id="under" />
      <Layer align="center" depth={0.5}>
        <Button id="inside" />
      </Layer>
      <Layer tiles={[swatch('#0008').src]} drift={{ x: 40, y: 40 }} depth={-1} />
      <Layer left="90%" top="90%" width={900} height={900} src={swatch('#0008')} scale={2} />
      <Layer align="bottom">A caption</Layer>
    </ParallaxScene>
    <Button id="after" style={{ float: 'right' }} />
    <Space height={tail} />
  </>
);
