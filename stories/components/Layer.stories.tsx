import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { forest, hills, skyline } from 'react-parallax-scene/scenery';
import {
  choice,
  each,
  imageProps,
  keyframeControls,
  layerControls,
  listed,
  range,
  toggle,
  words,
} from '../support/controls.js';
import { generated, liveSource } from '../support/live-source.js';
import { onPage } from '../support/on-page.js';
import { balloon, coast, far, headline, HEIGHT, near } from './backdrop.js';

const IMAGES = {
  trees: generated('trees', forest),
  meadow: generated('meadow', hills),
  town: generated('town', skyline),
};

const align = choice('top left', 'top', 'center', 'bottom', 'bottom right');
const ringControls = {
  tileSize: words,
  gap: range(0, 300, 10),
  origin: range(-400, 400, 10),
  boost: range(0, 2, 0.1),
};
const label = {
  padding: '4px 10px',
  borderRadius: 12,
  background: '#12305a',
  color: '#fff',
  font: '600 13px system-ui',
};

export default {
  title: 'Components/Layer',
  component: Layer,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  argTypes: {
    ...layerControls,
    ...imageProps,
    ...listed('src tiles cover onTileChange scrub frames'),
  },
} satisfies Meta;

/** Some controls choose a value by name, so the args are not the props. */
type Story = StoryObj<Record<string, unknown>>;

const inScene = [onPage('exit')];

/**
 * One picture in a box, with a label for a child. Move the pointer or scroll to see its `depth` and its
 * keyframes. A `drift` makes it repeat without end.
 */
export const Picture: Story = {
  decorators: inScene,
  args: {
    depth: 0.5,
    top: '12%',
    left: '12%',
    width: '240px',
    height: '168px',
    fit: 'contain',
    align: 'bottom right',
    pixelated: true,
  },
  argTypes: {
    fit: choice('cover', 'contain'),
    align,
    ...each('pixelated mirror pauseOnHover', toggle),
    ...ringControls,
    ...keyframeControls,
    ...listed('bottom right'),
  },
  render: (props) => (
    <ParallaxScene height={HEIGHT} pointer>
      {far}
      <Layer src={balloon} {...props}>
        <span style={label}>Flight 7</span>
      </Layer>
      {near}
      <SceneControls />
    </ParallaxScene>
  ),
};

/** An image in a band along the bottom. A `drift` makes it repeat without end, starting at `origin`. */
export const Image: Story = {
  decorators: inScene,
  args: { src: 'trees', depth: 0.2, drift: -30, bottom: '0', height: '45%', origin: 0 },
  argTypes: {
    src: { ...choice(...Object.keys(IMAGES)), mapping: IMAGES },
    ...ringControls,
    mirror: toggle,
  },
  render: (props) => (
    <ParallaxScene height={HEIGHT} pointer>
      {far}
      <Layer {...props} />
      <SceneControls />
    </ParallaxScene>
  ),
};

/** Tiles may differ in width, with gaps among them. The whole list repeats. */
export const Tiles: Story = {
  decorators: inScene,
  args: { depth: 0.4, drift: -60, bottom: '8%', height: '45%', origin: 0 },
  argTypes: ringControls,
  render: (props) => (
    <ParallaxScene height={HEIGHT} pointer>
      {far}
      <Layer tiles={[IMAGES.town, { gap: 240 }]} {...props} />
      {near}
      <SceneControls />
    </ParallaxScene>
  ),
};

/** Any content can stand between other layers. Its links work, and its text can be selected. */
export const Content: Story = {
  decorators: inScene,
  args: { depth: 0.7, height: '56%', align: 'center' },
  argTypes: { align },
  render: (props) => (
    <ParallaxScene height={HEIGHT} pointer>
      {far}
      <Layer {...props}>
        <h1 style={headline}>Into the wild</h1>
      </Layer>
      {near}
      <SceneControls />
    </ParallaxScene>
  ),
};

/** Content repeats when its layer does. */
export const Marquee: Story = {
  ...Content,
  args: { ...Content.args, drift: -60, gap: 80, pauseOnHover: true },
  argTypes: {
    align: choice('top', 'center', 'bottom'),
    gap: ringControls.gap,
    pauseOnHover: toggle,
  },
};

/** Stops play as the scene passes through the view, or for ever with `loop`. */
export const Keyframes: Story = {
  decorators: [onPage('cover')],
  args: { depth: 0.5, x: 'across', y: 'rise', rotate: 'lean' },
  argTypes: { ...keyframeControls, ...listed('top bottom left right width height') },
  render: (props) => (
    <ParallaxScene height={HEIGHT} scroll="cover" pointer>
      {far}
      <Layer src={balloon} fit="contain" top={60} height={126} pixelated {...props} />
      {near}
      <SceneControls />
    </ParallaxScene>
  ),
};

/** With `cover` the children are art, stretched over the layer: a `<video>`, a `next/image` or this `<img>`. */
export const Cover: Story = {
  decorators: inScene,
  args: { cover: true, depth: 0.4 },
  argTypes: { cover: toggle, overscan: range(1, 2, 0.05) },
  render: (props) => (
    <ParallaxScene height={HEIGHT} pointer>
      <Layer {...props}>
        <img src={coast} alt="A lighthouse at dusk" />
      </Layer>
      <SceneControls />
    </ParallaxScene>
  ),
};
