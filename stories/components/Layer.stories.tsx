import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layer, ParallaxScene, SceneControls, type LayerProps } from 'react-parallax-scene';
import { forest, hills, skyline } from 'react-parallax-scene/scenery';
import { choice, layerControls, listed } from '../support/controls.js';
import { generated, liveSource } from '../support/live-source.js';
import { far, headline, HEIGHT, near } from './backdrop.js';

const IMAGES = {
  trees: generated('trees', forest),
  meadow: generated('meadow', hills),
  town: generated('town', skyline),
};

/** The control for `src` chooses among images by name. */
type Args = Omit<LayerProps, 'src'> & { src?: keyof typeof IMAGES };

export default {
  title: 'Components/Layer',
  component: Layer,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  argTypes: {
    ...layerControls,
    src: choice(...Object.keys(IMAGES)),
    ...listed('tiles srcSet sizes crossOrigin onLoad onError onTileChange'),
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

/** An image in a band along the bottom. A `drift` makes it an endless ring. */
export const Image: Story = {
  args: { src: 'trees', depth: 0.2, drift: -30, bottom: '0', height: '45%' },
  render: ({ src, ...props }) => (
    <ParallaxScene height={HEIGHT} pointer>
      {far}
      <Layer src={src && IMAGES[src]} {...props} />
      <SceneControls />
    </ParallaxScene>
  ),
};

/** Tiles may differ in width, with gaps among them. Their sum is the ring's period. */
export const Tiles: Story = {
  args: { depth: 0.4, drift: -60, bottom: '8%', height: '45%' },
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
  args: { depth: 0.7, height: '56%', align: 'center' },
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
  args: { ...Content.args, drift: -60, gap: '80px', pauseOnHover: true },
};
