import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
  useScene,
} from 'react-parallax-scene';
import { Forest, Waves } from 'react-parallax-scene/scenery';
import { ART, GAP, Marker, Space, swatch } from './support/parts.js';

const Square = (props) => <div style={{ width: 40, height: 40, background: '#0f0' }} {...props} />;

export const Pinned = () => (
  <>
    <Space height={200} />
    <ParallaxScene
      id="scene"
      scroll="pin"
      height={500}
      distance={1000}
      pan={{ x: [0, 3000] }}
      zoom={[1, 2]}
      style={GAP}
    >
      <Layer src={ART} depth={0.9} />
      <Layer tiles={[swatch('#00e', 700), swatch('#00d', 130)]} bottom={0} height="40%" />
      <Marker
        x={[0, '500%']}
        y={{ values: [0, 100, 100], at: [0, 0.5, 1], easing: 'ease-in-out' }}
      />
    </ParallaxScene>
    <Space id="after" />
  </>
);

const PNG = {
  src: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVQI12NkYOhgYGBgYmBgYGBgAAAGAgCM1LKlDQAAAABJRU5ErkJggg==',
  width: 171,
  height: 100,
};
const RINGS = {
  photos: { tiles: [PNG, PNG] },
  'a mirrored photo': { src: PNG, repeat: 'x', mirror: true },
  'SVG files and a photo': { tiles: [swatch('#008', 233), swatch('#008', 130), PNG] },
};

/** One ring of one colour along the scene's bottom edge, zoomed by odd amounts. */
export const Zoomed = ({ ring }) => (
  <>
    {' '}
    <ParallaxScene
      scroll="pin"
      height={500}
      distance={1000}
      pan={{ x: [0, 3000] }}
      zoom={[1, 1.6]}
      focus="bottom"
      style={GAP}
    >
      {ring === 'generated art' ? (
        <Forest color="#008" haze="#008" bottom={0} height={91} />
      ) : ring === 'shapes that overlap' ? (
        <Waves color="#008" light="#008" foam="#008" bottom={0} height={53} />
      ) : (
        <Layer {...RINGS[ring]} depth={0.3} bottom={0} height={91} />
      )}
    </ParallaxScene>
    <Space />
  </>
);

const FLASHES = { range: [0.2, 0.7], opacity: [0, 1, 0, 0, 1, 0] };
const button = <button style={{ width: 100, height: 500 }} />;

export const Fading = () => (
  <>
    <ParallaxScene scroll="pin" height={500} distance={1000}>
      <Layer {...FLASHES}>{button}</Layer>
    </ParallaxScene>
    <Parallax {...FLASHES} scroll="page" style={{ position: 'fixed', top: 0, left: 200 }}>
      {button}
    </Parallax>
    <Space height={100} />
  </>
);

export const Element = ({ config }) => (
  <ParallaxConfig {...config}>
    <Space height={800} />
    <Parallax depth={0.25} x={[0, 640]} style={{ width: 40 }}>
      <Square id="marker" />
    </Parallax>
    <Space />
  </ParallaxConfig>
);

const photo = (
  <picture>
    <source media="(min-width: 1px)" srcSet={ART.src} />
    <img src={ART.src} alt="" />
  </picture>
);

export const Media = () => (
  <>
    <Space height={600} />
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr' }}>
      <article style={GAP}>
        <ParallaxBackground depth={0.7}>{photo}</ParallaxBackground>
      </article>
      <ParallaxScene height={250} scroll="cover" pointer style={GAP}>
        <Layer cover depth={0.6} rotate={[-5, 5]}>
          {photo}
        </Layer>
      </ParallaxScene>
    </div>
    <Space />
  </>
);

const PHONE = '(max-width: 640px)';

export const Responsive = () => (
  <>
    <ParallaxScene
      id="scene"
      height={500}
      breakpoints={{ [PHONE]: { height: 400 }, '(max-width: 520px)': { scroll: false } }}
    >
      <Layer src="/wide.svg" sources={[{ media: PHONE, src: '/narrow one.svg' }]} priority />
      <Layer src="/extra.svg" priority breakpoints={{ [PHONE]: { hidden: true } }} />
      <Marker depth={0.5} breakpoints={{ [PHONE]: { left: 20, depth: 0.2, x: [0, 400] } }} />
    </ParallaxScene>
    <Space />
  </>
);

export const Strip = (props) => (
  <ParallaxScene id="scene" height="auto" style={GAP}>
    <Layer drift={-300} {...props}>
      <div style={{ width: 133.3, height: 60, background: '#00f', color: '#004' }}>One</div>
      <div style={{ width: 133.3, height: 60, background: '#00f', color: '#004' }}>Two</div>
    </Layer>
  </ParallaxScene>
);

export const Ribbon = (props) => (
  <ParallaxScene id="scene" height={200} style={GAP}>
    <Layer drift={-300} {...props}>
      <div style={{ width: 133.3, height: 200, background: '#00f', color: '#004' }}>Sale</div>
    </Layer>
  </ParallaxScene>
);

export const Avatars = () => (
  <ParallaxScene height={200} style={GAP}>
    <Layer drift={-40} rotate={-3}>
      {['#00f', '#0f0'].map((background) => (
        <div key={background} style={{ width: 60, height: 200, marginRight: -20, background }} />
      ))}
    </Layer>
  </ParallaxScene>
);

/** Translucent, so that an overlap shows as well as a gap. */
export const Veil = ({ zoom, count = 2, ...layer }) => (
  <ParallaxScene id="scene" height={200} zoom={zoom} style={{ background: '#fff' }}>
    <Layer
      tiles={Array.from({ length: count }, (_, at) => swatch('#00f8', at % 2 ? 47 : 31, 37))}
      {...layer}
    />
  </ParallaxScene>
);

function Counter() {
  useScene();
  if (typeof window !== 'undefined') window.renders = (window.renders ?? 0) + 1;
  return null;
}

export const Several = () =>
  [0, 1, 2].map((index) => (
    <ParallaxScene
      key={index}
      id={`scene${index}`}
      height={150}
      pointer
      style={{ ...GAP, marginBottom: 50 }}
    >
      <Layer src={ART} depth={0.5} overscan={2} />
      <Layer
        tiles={[swatch('#00e', 700), swatch('#00d', 130)]}
        height={50}
        bottom={0}
        drift={-20}
      />
      <Marker top={50} opacity={[0, 1]} />
      <Counter />
    </ParallaxScene>
  ));
