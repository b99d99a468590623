import type { Meta, StoryObj } from '@storybook/react-vite';
import { Artboard, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { listed, range } from '../support/controls.js';
import { liveSource } from '../support/live-source.js';
import { balloon, coast, HEIGHT } from './backdrop.js';

const lamp = { background: 'radial-gradient(closest-side, #fff6d0, #ffe9a866 30%, #ffe9a800)' };

export default {
  title: 'Components/Artboard',
  component: Artboard,
  tags: ['autodocs'],
  parameters: { docs: { source: liveSource } },
  args: { width: 1600, height: 900 },
  argTypes: { width: range(1200, 2400, 20), height: range(500, 1400, 20), ...listed('children') },
  render: (props) => (
    <ParallaxScene height={HEIGHT} focus="65% 45%" pointer>
      <Artboard {...props}>
        <Layer src={coast} depth={0.6} />
        <Layer
          depth={0.6}
          left={960}
          top={300}
          width={160}
          height={160}
          opacity={[0.4, 1]}
          loop={1.5}
        >
          <div style={{ ...lamp, height: '100%' }} />
        </Layer>
        <Layer
          src={balloon}
          fit="contain"
          pixelated
          depth={0.3}
          left={780}
          top={330}
          width={72}
          height={84}
        />
      </Artboard>
      <SceneControls />
    </ParallaxScene>
  ),
} satisfies Meta<typeof Artboard>;

/**
 * Resize the window: the glow stays on the lighthouse's lamp, at 1040, 380 in a painting of
 * 1600 × 900. Give the artboard another size, and it misses.
 */
export const Default: StoryObj<typeof Artboard> = {};
