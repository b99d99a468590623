import { useEffect, useState } from 'react';
import { Layer, ParallaxBackground, ParallaxScene, useParallaxCamera } from 'react-parallax-scene';
import { paletteFrom } from 'react-parallax-scene/scenery';
import { SCENES } from '../support/scenery.js';
import { ART, GAP, Marker, Space, swatch } from './support/parts.js';

export const Scroll = ({ above = 0, marker, ...scene }) => (
  <>
    <Space height={above} />
    <ParallaxScene id="scene" height={400} style={GAP} {...scene}>
      <Layer src={ART} depth={0.8} />
      <Marker depth={0.5} {...marker} />
    </ParallaxScene>
    <Space />
  </>
);

export const Band = ({ edge }) => (
  <>
    <Space height={1000} />
    <ParallaxScene id="scene" height={400} scroll="cover" style={{ background: '#00f' }}>
      <Layer src={swatch('#0f0')} depth={0.5} height={150} {...{ [edge]: 0 }} />
    </ParallaxScene>
    <Space />
  </>
);

export const Sized = ({ content, photo, ...scene }) => (
  <>
    <style>{'.tall{height:500px}'}</style>
    <div style={{ width: 640 }}>
      <ParallaxScene id="scene" style={GAP} {...scene}>
        <Layer src={ART} />
        <Layer src={ART} repeat="x" />
        {content && <Space height={content} />}
        {photo && (
          <img src={ART.src} alt="" style={{ display: 'block', width: '100%', height: '100%' }} />
        )}
      </ParallaxScene>
    </div>
  </>
);

const TILES = {
  svg: (width, height) => ({ src: `/blue.svg?${width}x${height}`, width, height }),
  png: (width, height) => ({ src: `/blue.png?${width}x${height}`, width, height }),
};
const block = <div style={{ width: 173, height: 400, background: '#00f' }} />;

const manyOf = (tile, width = 90) =>
  Array.from({ length: 500 }, (_, index) => tile(width + (index % 7), 333));

/** Each way that a ring is drawn. Their widths are fractions of a pixel once they fit the scene. */
const rings = (tile) => ({
  'one image': { src: tile(333, 250), repeat: 'x' },
  'one image of unknown size': { src: tile(333, 250).src, repeat: 'x' },
  'a mirrored image': { src: tile(333, 250), repeat: 'x', mirror: true },
  tiles: { tiles: [tile(133, 250), tile(71, 130), tile(210, 333)] },
  'tiles of unknown size': { tiles: [tile(133, 250).src, tile(71, 130).src] },
  'narrow tiles': { tiles: [tile(3, 250), tile(5, 330)] },
  'a narrow mirrored image': { src: tile(7, 330), repeat: 'x', mirror: true },
  'a plane of small tiles': {
    tiles: [tile(23, 19), tile(17, 19)],
    repeat: 'both',
    tileSize: 30.3,
    mirror: true,
  },
  'a long ring': { tiles: manyOf(tile) },
  'a long mirrored ring': { tiles: manyOf(tile), mirror: true },
  'a long ring on y': { tiles: manyOf((width, height) => tile(height, width)), repeat: 'y' },
  'tiles too large for a pattern': { tiles: manyOf(tile, 2900).slice(0, 15) },
  content: { children: block, repeat: 'x' },
  'a ring on y': { tiles: [tile(333, 70), tile(250, 33)], repeat: 'y' },
  'a plane': { src: tile(97, 61), repeat: 'both' },
  'a plane of tiles': { tiles: [tile(197, 161), tile(130, 161)], repeat: 'both' },
  'a mirrored plane': { src: tile(197, 161), repeat: 'both', mirror: true },
});

export function Ring({ kind, format = 'png', ...layer }) {
  const camera = useParallaxCamera();
  useEffect(() => void Object.assign(window, { camera }), [camera]);
  return (
    <ParallaxScene id="scene" height={400} style={GAP} camera={camera}>
      <Layer {...rings(TILES[format])[kind]} {...layer} />
    </ParallaxScene>
  );
}
Ring.kinds = Object.keys(rings(TILES.png));

export function Covered({ shape, focus, isBackground }) {
  const { src } = TILES.svg(...shape);
  return isBackground ? (
    <div style={{ ...GAP, height: 400 }}>
      <ParallaxBackground src={src} focus={focus} depth={0} />
    </div>
  ) : (
    <ParallaxScene height={400} focus={focus} style={GAP}>
      <Layer src={src} />
    </ParallaxScene>
  );
}

const SHAPELESS = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="#00f"/><rect width="40" height="40" y="100%" transform="translate(100 -60)" fill="#0f0"/></svg>')}`;

/** A file with no shape of its own, with a green square of 40 px near its bottom. */
export const Shapeless = () => (
  <ParallaxScene height={100.5} focus="bottom" style={{ ...GAP, width: 260.5 }}>
    <Layer src={SHAPELESS} />
  </ParallaxScene>
);

export const Zoomable = () => (
  <div style={{ height: 400 }}>
    <style>{'.zoomed img{transform:scale(1.2)}'}</style>
    <ParallaxBackground src={TILES.svg(333, 250).src} depth={0} />
  </div>
);

const post = (color) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 40"><path d="M0 0H10V40H0z" fill="#00f"/><path d="M0 0H10V4H0z" fill="${color}"/></svg>`)}`;

/** Narrow tiles whose top tenth is green, which is 40 px. */
export function Fence() {
  const [src, setSrc] = useState(post('#0f0'));
  useEffect(() => void Object.assign(window, { repaint: () => setSrc(post('#00f')) }), []);
  return (
    <ParallaxScene id="scene" height={400} style={GAP}>
      <Layer src={{ src, width: 10, height: 40 }} repeat="x" mirror />
    </ParallaxScene>
  );
}

/** A marker every 1000 px, the first at 100 px. */
export function Drift({ drift }) {
  const [paused, setPaused] = useState(true);
  useEffect(() => void Object.assign(window, { setPaused }), []);
  return (
    <ParallaxScene id="scene" height={400} style={GAP} paused={paused}>
      <Layer src={ART} />
      <Layer tiles={[{ gap: 100 }, swatch('#0f0'), { gap: 860 }]} height={40} drift={drift} />
    </ParallaxScene>
  );
}

export function Scenery({ name, brand }) {
  const Scene = Object.fromEntries(SCENES)[name];
  const colors = brand && {
    palette: paletteFrom(brand),
    darkPalette: paletteFrom(brand, { time: 'night' }),
  };
  return <Scene {...colors} id="scene" height={600} paused />;
}
