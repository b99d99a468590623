/* oxlint-disable import/default -- Vite gives a file's text for "?raw". */
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Forest, Hills, Mountains, Sky } from 'react-parallax-scene/scenery';
import { Layer, LivingClouds as Clouds } from 'react-parallax-scene/three';
import { shownSource } from '../examples/shown-source.js';
import { about } from '../support/about.js';
import { color, fraction, range } from '../support/controls.js';
import { Backdrop } from './Backdrop.js';
import backdropCode from './Backdrop.tsx?raw';
import { BetweenLayers as Balloons } from './BetweenLayers.js';
import balloonsCode from './BetweenLayers.tsx?raw';
import { BothRenderers as Both } from './BothRenderers.js';
import bothCode from './BothRenderers.tsx?raw';
import { field, fieldDepth } from './lavender.js';
import { backdropSource } from './source.js';

export default { title: 'WebGL/Scenes' } satisfies Meta;

const live = { docs: { source: backdropSource } };

export const BothRenderers: StoryObj<typeof Both> = {
  name: 'Both renderers',
  decorators: [
    about({
      shows:
        'The same layers, in the DOM and in a <Canvas>. Without WebGL only the first is drawn.',
      keys: 'Tab, then Space, pauses both.',
    }),
  ],
  args: { velocity: 40 },
  argTypes: { velocity: range(-300, 300, 10) },
  parameters: shownSource(bothCode),
  render: (args) => <Both {...args} />,
};

export const BetweenLayers: StoryObj<typeof Balloons> = {
  name: 'Objects between layers',
  decorators: [
    about({
      shows:
        'Three balloons: behind the peaks, behind the hills and behind the forest. It needs WebGL.',
      keys: '↑ and ↓ scroll. Tab, then Space, pauses it.',
    }),
  ],
  args: { velocity: 30 },
  argTypes: { velocity: range(-300, 300, 10) },
  parameters: shownSource(backdropCode, balloonsCode),
  render: (args) => <Balloons {...args} />,
};

export const DepthMap: StoryObj<{ sway: number; depthRange: number; showMap: boolean }> = {
  name: 'Depth map',
  decorators: [
    about({
      shows:
        'One picture and its depth map. Move the pointer, tilt the phone or scroll. It needs WebGL.',
      keys: '↑ and ↓ scroll.',
    }),
  ],
  args: { sway: 32, depthRange: 1, showMap: false },
  argTypes: { sway: range(0, 80), depthRange: range(0, 2, 0.05) },
  parameters: live,
  render: ({ sway, depthRange, showMap }) => (
    <Backdrop sway={{ x: sway, y: sway / 2 }} moves={false}>
      <Layer src={showMap ? fieldDepth : field} depthMap={fieldDepth} depthRange={depthRange} />
    </Backdrop>
  ),
};

export const LivingClouds: StoryObj<typeof Clouds> = {
  name: 'Living clouds',
  decorators: [
    about({
      shows:
        'Clouds that form and dissolve, here three times as fast as by default. It needs WebGL.',
      keys: '↑ and ↓ scroll. Tab, then Space, pauses it.',
    }),
  ],
  args: { seed: 1, density: 0.55, lightAngle: 40, evolve: 3, color: '#ffffff', shade: '#a9bddb' },
  argTypes: {
    seed: range(1, 100),
    density: fraction,
    lightAngle: range(-180, 180, 5),
    evolve: range(0, 20, 0.5),
    color,
    shade: color,
  },
  parameters: live,
  render: (args) => (
    <Backdrop>
      <Sky colors={['#2f78cc', '#6db1e8', '#bfe0f3', '#f4f1e2']} orbX={0.86} orbY={0.14} />
      <Clouds {...args} top="50%" height="24%" depth={0.95} drift={-3} opacity={0.8} />
      <Clouds {...args} height="62%" />
      <Hills height="30%" />
    </Backdrop>
  ),
};

export const Air: StoryObj<{ color: string; amount: number; depth: number; blur: number }> = {
  name: 'Haze and depth of field',
  decorators: [
    about({
      shows:
        'Every forest here has the same colour. The air between them does the rest. It needs WebGL.',
      keys: '↑ and ↓ scroll. Tab, then Space, pauses it.',
    }),
  ],
  args: { color: '#b9d6ee', amount: 0.75, depth: 0.3, blur: 7 },
  argTypes: { color, amount: fraction, depth: range(-0.5, 1, 0.05), blur: range(0, 30) },
  parameters: live,
  render: ({ color: tint, amount, depth, blur }) => {
    const pines = { color: '#12302f', haze: '#1d4440' };
    return (
      <Backdrop velocity={30} haze={{ color: tint, amount }} depthOfField={{ depth, blur }}>
        <Sky colors={['#0038d0', '#7fb4ff', '#fff0c0', '#fff']} orb={false} />
        <Mountains
          color="#0b1f4a"
          light="#7f93b8"
          haze="#3f6288"
          snow={0.5}
          bottom="28%"
          height="52%"
          depth={0.85}
        />
        <Forest {...pines} seed={2} treeSize={0.1} bottom="18%" height="34%" depth={0.7} />
        <Forest {...pines} seed={3} treeSize={0.25} bottom="6%" height="36%" depth={0.5} />
        <Forest {...pines} seed={4} treeSize={0.55} height="34%" depth={0.3} />
        <Forest {...pines} seed={5} treeSize={1} density={0.1} height="60%" depth={-0.6} />
      </Backdrop>
    );
  },
};
