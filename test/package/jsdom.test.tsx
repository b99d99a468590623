// @vitest-environment jsdom
import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import * as library from 'react-parallax-scene';
import { MountainDusk } from 'react-parallax-scene/scenery';

const {
  Artboard,
  Clouds,
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  SceneControls,
  SceneDrag,
} = library;

test("in jsdom, with no stub, a user's page renders, changes and unmounts in silence", async () => {
  const logs = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  const page = (depth) => (
    <ParallaxConfig persist>
      <MountainDusk
        scroll="pin"
        zoom={[1, 2]}
        pointer
        tilt
        breakpoints={{ '(max-width: 640px)': { height: 300 } }}
      >
        <Clouds />
        <Artboard width={16} height={9}>
          <Layer src="a.png" depth={depth} />
        </Artboard>
        <Layer drift={-20} pauseOnHover>
          <a href="#a">Link</a>
        </Layer>
        <SceneDrag />
        <SceneControls />
      </MountainDusk>
      <Parallax as="h1" y={[9, 0]} loop={2}>
        Heading
      </Parallax>
      <ParallaxBackground>
        <video autoPlay />
      </ParallaxBackground>
    </ParallaxConfig>
  );
  const { rerender, unmount } = render(page(0.2));
  rerender(page(0.4));
  expect(['heading', 'link'].map((role) => screen.getByRole(role).textContent)).toEqual([
    'Heading',
    'Link',
  ]);
  unmount();
  await new Promise((resolve) => setTimeout(resolve));
  expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
});
