import type { Meta, StoryObj } from '@storybook/react-vite';
import { Parallax } from 'react-parallax-scene';
import { childrenRow, elementControls, leanControls, listed } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { onPage } from '../support/on-page.js';
import { coast } from './backdrop.js';

const postcard = {
  display: 'block',
  width: 260,
  maxWidth: '70%',
  margin: 'auto',
  border: '8px solid #fff',
  borderRadius: 4,
  boxShadow: '0 12px 32px #1b255744',
};

export default {
  title: 'Components/Parallax',
  component: Parallax,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  decorators: [onPage('cover')],
  argTypes: {
    ...elementControls,
    ...leanControls,
    ...listed('stagger z top'),
    children: childrenRow('Any content. It stays in the flow, and takes clicks.'),
  },
  render: (props) => (
    <div style={{ perspective: 700 }}>
      <Parallax {...props}>
        <img
          src={coast}
          alt="A lighthouse at dusk"
          width={1600}
          height={900}
          style={{ ...postcard, height: 'auto' }}
        />
      </Parallax>
    </div>
  ),
} satisfies Meta;

/** The controls choose keyframes by name, so the args are not the props. */
type Story = StoryObj<Record<string, unknown>>;

/** Scroll: the stops play as the postcard passes through the view. */
export const Keyframes: Story = { args: { y: 'rise', rotate: 'lean' } };

/** It lags behind the page, as if it lay further away. Below 0 it runs ahead. */
export const Depth: Story = { args: { depth: 0.5 }, argTypes: listed('range easing loop') };

/** It has arrived once all of it is in view. Scroll up. */
export const Entrance: Story = {
  args: { scroll: 'enter', opacity: 'fade in', x: 'from the left', easing: 'ease-out' },
};

/** With `once` the stops play over time, when it first comes into view. */
export const Once: Story = {
  args: { once: true, duration: 1.2, opacity: 'fade in', y: 'arrive' },
  argTypes: listed('range loop'),
};

/** It turns toward the pointer. */
export const TiltCard: Story = { args: { lean: 14, glare: true } };

/** With `loop` the stops play by themselves. */
export const Loop: Story = {
  args: { rotate: 'lean', loop: 'slow', easing: 'ease-out' },
  argTypes: listed('range'),
};

/** It follows the nearest horizontal scroller. */
export const Sideways: Story = { args: { axis: 'x', depth: 0.4, rotate: 'lean' } };
