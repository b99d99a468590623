// An app written for version 0.1.0, with every public type and prop. It must go on compiling.
import { createRef, type HTMLAttributes } from 'react';
import type { Group } from 'three';
import * as dom from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import * as three from 'react-parallax-scene/three';

const div = createRef<HTMLDivElement>();
const group = createRef<Group>();
const point = { x: 1, y: 2 };
const images: dom.ImageSource[] = ['a.png', { src: 'a.png' }, { src: 'a', width: 1, height: 1 }];
const tiles: readonly dom.LayerTile[] = [
  ...images,
  { gap: 10 },
  { gap: '10%' },
  { content: <b />, width: 1, height: 1 },
];

const sceneMotion = {
  scroll: 'cover',
  velocity: point,
  pointer: 'steer',
  tilt: 'sway',
  sway: point,
  steer: { y: 1 },
  focus: '50% 70%',
  paused: true,
  defaultPaused: true,
  onPausedChange: (paused: boolean) => paused,
  reducedMotion: 'always',
} as const;
const bandMotion = {
  top: 1,
  bottom: '10%',
  left: 1,
  right: '1em',
  width: 1,
  height: '50%',
  depth: 0.5,
  rate: point,
  drift: point,
  overscan: point,
  opacity: [0, 1],
} as const;
const layerMotion = {
  ...bandMotion,
  repeat: 'both',
  fit: 'contain',
  tileSize: 'natural',
  scale: [1, 2],
  align: 'bottom left',
  gap: '1em',
  pauseOnHover: true,
  mirror: true,
  pixelated: true,
} as const;
const layerArt = {
  src: images[0],
  tiles,
  priority: true,
  srcSet: 'a.png 1x',
  sizes: '100vw',
  crossOrigin: 'anonymous',
  onTileChange: (index: number) => index,
} as const;
const cloudArt = { seed: 1, variant: 'wisps', density: 1, color: 'red', shade: 'red' } as const;
const colors = { seed: 1, color: 'red', light: 'red', haze: 'red' };
const art = {
  sky: { seed: 1, colors: ['red'], orbColor: 'red', glow: 'red', orbX: 1, orbY: 1, orbSize: 1 },
  stars: { seed: 1, color: 'red', density: 1 },
  mountains: { ...colors, ruggedness: 1, snow: 1, lightFrom: 'left' as const },
  skyline: { ...colors, towers: 1, windows: 1 },
  hills: { ...colors, relief: 1, trees: 1 },
  waves: { seed: 1, color: 'red', light: 'red', foam: 'red', swell: 1 },
  forest: { seed: 1, color: 'red', haze: 'red', density: 1, treeSize: 1 },
};

/** A spread may have keys that its target lacks, so this asks for each key by name. */
declare function propsOf<Props>(): <Given extends Props>(
  given: Given & Record<Exclude<keyof Given, keyof Props>, never>,
) => Props;

const scene = propsOf<dom.ParallaxSceneProps>()({ ...sceneMotion, height: 'auto', nonce: 'a' });
const layer = propsOf<dom.LayerProps>()({ ...layerMotion, ...layerArt, alt: 'Hills' });
const clouds = propsOf<dom.CloudsProps>()({ ...layerMotion, ...cloudArt, src: 'a', sheet: true });
const controls: dom.SceneControlsProps = {
  pauseLabel: 'a',
  playLabel: 'b',
  tiltLabel: 'c',
  paused: true,
  onPausedChange: (paused) => paused satisfies boolean,
};

export function Hooks({ entry = dom as typeof dom | typeof three }) {
  const camera: dom.ParallaxCamera = entry.useParallaxCamera();
  camera.moveTo({ x: camera.x + camera.y });
  camera.setVelocity(1);
  camera.setVelocity({ y: 1 });
  camera.setHeading(camera.heading);
  camera.follow(camera.toScreen(point));
  camera.follow(point, { margin: { x: 1 } });
  entry.useParallaxFrame(
    (frame: dom.ParallaxFrame) => {
      const { time, delta, deflection, scrollProgress } = frame;
      frame.camera.moveTo({ x: time + delta + deflection.x + deflection.y + scrollProgress });
    },
    { enabled: false },
  );
  const state: dom.SceneState = entry.useScene();
  state.setPaused(state.paused || state.reducedMotion || state.camera === camera);
  const tilt: dom.Tilt = entry.useTilt();
  tilt.recenter();
  void (tilt.request() satisfies Promise<dom.TiltStatus>);
  // An app's exhaustive switch would break on a new status.
  const names = { pending: 0, unsupported: 0, insecure: 0, prompt: 0, denied: 0, active: 0 };
  return (names satisfies Record<dom.TiltStatus, number>)[tilt.status];
}

export const Page = () => (
  <dom.ParallaxScene {...scene} ref={div} camera={dom.useParallaxCamera()} className="a" id="a">
    <dom.ParallaxScene height={1} scroll={false} velocity={1} pointer tilt sway={1} steer={1} />
    <dom.ParallaxScene scroll="exit" pointer="sway" tilt="steer" reducedMotion="never" />
    <dom.Layer {...layer} ref={div} onLoad={(event) => event.currentTarget.naturalWidth} />
    <dom.Layer rate={1} drift={1} overscan={1} opacity={1} scale={1} repeat={false} gap={1}>
      <h1>Content</h1>
    </dom.Layer>
    <dom.Layer tileSize={1} fit="cover" onError={(event) => event.currentTarget.src} style={{}} />
    <dom.Clouds {...clouds} ref={div} />
    <dom.SceneControls {...controls} ref={div} style={{ left: 0 }} />
    <scenery.Sky {...propsOf<scenery.SkyProps>()(art.sky)} orb="moon" ref={div} />
    <scenery.Sky orb={false} {...layerMotion} />
    <scenery.Stars {...propsOf<scenery.StarsProps>()({ ...art.stars, ...layerMotion })} />
    <scenery.Mountains
      {...propsOf<scenery.MountainsProps>()({ ...art.mountains, ...layerMotion })}
    />
    <scenery.Skyline {...propsOf<scenery.SkylineProps>()({ ...art.skyline, ...layerMotion })} />
    <scenery.Hills {...propsOf<scenery.HillsProps>()({ ...art.hills, ...layerMotion })} />
    <scenery.Waves {...propsOf<scenery.WavesProps>()({ ...art.waves, ...layerMotion })} />
    <scenery.Forest {...propsOf<scenery.ForestProps>()({ ...art.forest, ...layerMotion })} />
  </dom.ParallaxScene>
);

const palettes: scenery.ScenePalette[] = [
  scenery.mistyForestPalette,
  scenery.mountainDuskPalette,
  scenery.nightCityPalette,
  scenery.oceanDayPalette,
  { sky: ['a'], orb: '', cloud: '', light: '', haze: '', far: '', middle: '', near: '', text: '' },
];
const complete: scenery.CompleteSceneProps = { ...scene, seed: 1, midground: <dom.Layer /> };
const { MistyForest, MountainDusk, NightCity, OceanDay } = scenery;
export const scenes = [MistyForest, MountainDusk, NightCity, OceanDay].map((Scene, index) => (
  <Scene key={index} {...complete} ref={div} palette={palettes[index] ?? { text: 'red' }} />
));

const generated: scenery.SceneryImage[] = [
  scenery.clouds(),
  scenery.clouds(cloudArt),
  scenery.sky(art.sky),
  scenery.stars(art.stars),
  scenery.mountains(art.mountains),
  scenery.skyline(art.skyline),
  scenery.hills(art.hills),
  scenery.waves(art.waves),
  scenery.forest(art.forest),
];
export const strip = <dom.Layer tiles={generated} alt={generated[0]?.svg} />;

export type Shared = [three.ImageSource, three.LayerTile, three.ParallaxCamera, three.Tilt];
export type Given = [three.ParallaxFrame, three.SceneState, three.TiltStatus];
const named = { name: 'a', visible: false };
const webglScene = propsOf<three.ParallaxSceneProps>()({
  ...sceneMotion,
  haze: { color: 'red', amount: 1 },
  depthOfField: { depth: 1, blur: 1 },
});
const webglLayer = propsOf<three.LayerProps>()({ ...layerMotion, ...layerArt, ...named });
const webglClouds = propsOf<three.CloudsProps>()({ ...layerMotion, ...cloudArt, sheet: true });
const living = propsOf<three.LivingCloudsProps>()({ ...bandMotion, ...named, seed: 1, evolve: 1 });
const boundary: three.CanvasBoundaryProps = { fallback: <Page /> };

export const InCanvas = () => (
  <three.CanvasBoundary {...boundary}>
    <three.ParallaxScene {...webglScene} camera={three.useParallaxCamera()}>
      <three.Layer {...webglLayer} ref={group} depthMap="a.png" depthRange={1} />
      <three.Layer onLoad={(event: Event) => event} onError={(event: Event) => event} />
      <three.Clouds {...webglClouds} ref={group} />
      <three.LivingClouds {...living} ref={group} density={1} color="red" shade="red" />
    </three.ParallaxScene>
  </three.CanvasBoundary>
);

export const Mistakes = ({ camera }: dom.SceneState) => (
  <>
    {/* @ts-expect-error There is no such mode. */}
    <dom.ParallaxScene scroll="always" />
    {/* @ts-expect-error Depth is a number. */}
    <dom.Layer depth="far" />
    {/* @ts-expect-error There is no such axis. */}
    <dom.Layer repeat="z" />
    {/* @ts-expect-error A tile is an image, content or a gap. */}
    <dom.Layer tiles={[{ width: 1 }]} />
    {/* @ts-expect-error A piece draws its own art. */}
    <scenery.Hills tiles={tiles} />
    {/* @ts-expect-error A layer in WebGL is no element. */}
    <three.Layer ref={div} />
    {/* @ts-expect-error Only its methods move a camera. */}
    {(camera.x = 1)}
  </>
);

export const Wrapper = (props: HTMLAttributes<HTMLDivElement>) => (
  <dom.ParallaxScene {...props}>
    <dom.Layer {...props} />
  </dom.ParallaxScene>
);
