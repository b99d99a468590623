import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { ParallaxBackground } from 'react-parallax-scene';
import {
  childrenRow,
  choice,
  elementControls,
  imageProps,
  listed,
  presets,
  range,
} from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { onPage } from '../support/on-page.js';
import { coast } from './backdrop.js';

const LIGHTHOUSE = '70% 50%';

const card = {
  display: 'grid',
  alignContent: 'end',
  width: 'min(340px, 70%)',
  height: 220,
  margin: 'auto',
  padding: 24,
  borderRadius: 20,
  backgroundColor: '#1b2557',
  color: '#fff',
};

const inCard = (background: ReactNode) => (
  <article style={card}>
    {background}
    <h1 style={{ margin: 0, font: '700 28px system-ui' }}>The last light</h1>
  </article>
);

export default {
  title: 'Components/ParallaxBackground',
  component: ParallaxBackground,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  decorators: [onPage('cover')],
  args: { focus: LIGHTHOUSE },
  argTypes: {
    ...elementControls,
    ...imageProps,
    // The picture is enlarged to have room for its motion, so these are gentle.
    depth: range(-0.3, 1, 0.05),
    x: presets({ across: [-30, 30] }),
    y: presets({ rise: [24, -24] }),
    rotate: presets({ lean: [-3, 3] }),
    rotateX: presets({ nod: [15, 0] }),
    rotateY: presets({ turn: [15, 0] }),
    scale: presets({ grow: [1, 1.25], shrink: [1.25, 1] }),
    focus: choice('left center', LIGHTHOUSE, 'right center'),
    ...listed('src alt scrub frames'),
    children: childrenRow('Art in place of `src`, stretched over the parent.'),
  },
  render: (props) => inCard(<ParallaxBackground src={coast} {...props} />),
} satisfies Meta;

/** The controls choose keyframes by name, so the args are not the props. */
type Story = StoryObj<Record<string, unknown>>;

/** Scroll: the picture lags behind its card and grows, and never shows an edge. */
export const Picture: Story = { args: { scale: 'grow' } };

/** At `depth` 1 the picture stands still, and the card is a window onto it. */
export const Window: Story = { args: { depth: 1 }, argTypes: listed('range easing loop') };

/** Children take the place of `src`: a `<video>`, a `next/image` or this `<img>`. */
export const Children: Story = {
  argTypes: listed('range easing loop'),
  render: (props) =>
    inCard(
      <ParallaxBackground {...props}>
        <img src={coast} alt="" />
      </ParallaxBackground>,
    ),
};
