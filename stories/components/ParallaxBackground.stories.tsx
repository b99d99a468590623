import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { ParallaxBackground } from 'react-parallax-scene';
import { childrenRow, elementControls, focus, imageProps, listed } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { onPage } from '../support/on-page.js';
import { coast } from './backdrop.js';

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
  argTypes: {
    ...elementControls,
    ...imageProps,
    focus,
    ...listed('src alt'),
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
