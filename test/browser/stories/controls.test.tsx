import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { Clouds } from 'react-parallax-scene';
import { Forest, Snow } from 'react-parallax-scene/scenery';
import { beforeEach, expect, test } from 'vitest';
import { findStarts, openOnStarts } from '../../../.storybook/control-starts.js';
import { withGivenArgs } from '../../../.storybook/decorators.js';
import { tidyPropTable } from '../../../.storybook/prop-tables.js';
import * as layerStories from '../../../stories/components/Layer.stories.js';
import * as sceneStories from '../../../stories/components/ParallaxScene.stories.js';
import * as gallery from '../../../stories/scenery/Gallery.stories.js';
import { range } from '../../../stories/support/controls.js';
import { givenArgs } from '../../../stories/support/given-args.js';
import { countChanges } from '../../support/pixels.js';
import { pixelsOf, placeOf, scrollTo, settle, show } from '../support/index.js';
import { inView, layers, scene } from './play.js';

const project = { decorators: [withGivenArgs] };
const STORIES = {
  ...composeStories(sceneStories, project),
  Layer: composeStories(layerStories, project),
};

beforeEach(() => inView(800, 400));

/** The picture with all that moves by itself at its start. */
async function picture() {
  await settle();
  for (const animation of document.getAnimations()) {
    if (animation.timeline !== document.timeline) continue;
    animation.pause();
    animation.currentTime = 0;
  }
  return (await pixelsOf(document.body)).data;
}

async function expectEachToShow(Story, base, changes) {
  const { rerender } = await show(<Story {...base} />);
  const before = await picture();
  const changedBy = async (change) => {
    rerender(<Story {...base} {...change} />);
    const after = await picture();
    return countChanges(before, after, 24);
  };
  expect(await changedBy({})).toBe(0);
  for (const change of changes) {
    expect(await changedBy(change), JSON.stringify(change)).toBeGreaterThan(200);
  }
}

test("the scene's focus, height, fade, pan and zoom change the picture", () =>
  expectEachToShow(STORIES.Sway, { paused: false, pointer: false, tilt: false }, [
    { focus: 'left top' },
    { height: 'auto' },
    { fade: 'bottom' },
    { pan: 'right' },
    { zoom: 'out' },
  ]));

test("a layer's align, fit, scale and pixelated change the picture", () =>
  expectEachToShow(STORIES.Layer.Picture, {}, [
    { align: 'top left' },
    { fit: 'cover' },
    { scale: 1.5 },
    { pixelated: false },
  ]));

test("Sky's seed changes the picture", () =>
  expectEachToShow(composeStories(gallery).Sky, {}, [{ seed: 2 }]));

test('every editor in the gallery opens on colours', () => {
  const editors = Object.entries(gallery).flatMap(([story, { argTypes = {} }]) =>
    Object.values(argTypes)
      .filter(({ control }) => control === 'object')
      .map(({ start }) => [story, JSON.stringify(start ?? {})]),
  );
  expect(editors.length).toBeGreaterThan(10);
  expect(editors.filter(([, start]) => !start.includes('#'))).toEqual([]);
});

test('defaultPaused starts the story afresh', async () => {
  const { rerender } = await show(<STORIES.Travel />);
  expect(screen.queryByRole('button', { name: 'Play' })).toBeNull();
  rerender(<STORIES.Travel defaultPaused />);
  await expect.poll(() => screen.queryByRole('button', { name: 'Play' })).not.toBeNull();
});

test('the Cover story opens in view, and scrolls both ways', async () => {
  await show(<STORIES.Cover />);
  const page = screen.getByRole('region');
  expect(scene().getBoundingClientRect().top).toBe(30);
  const middle = page.scrollTop;
  const skyAt = async (top) => (
    await scrollTo(top, page),
    placeOf(layers()[0].querySelector('img')).y
  );
  expect((await skyAt(middle + 100)) - (await skyAt(middle - 100))).toBeCloseTo(200, 0);
});

const documented = (summary, control = {}) => ({
  description: 'A prop.',
  table: { defaultValue: { summary } },
  ...control,
});

test.each([
  ['Clouds', Clouds, { depth: '0.9', drift: '-8', height: '"40%"', repeat: '"x"' }],
  ['Forest', Forest, { depth: '0.3', drift: '0', height: '"26%"', repeat: '"x"' }],
  ['Snow', Snow, { depth: '0.1', repeat: '"both"' }],
])('the Default column of %s has its own defaults', (_, component, expected) => {
  const argTypes = {
    overscan: documented('1'),
    depth: documented('0'),
    drift: documented('0'),
    height: {},
    repeat: {},
  };
  const rows = Object.entries(tidyPropTable({ component, argTypes }));
  const column = rows.map(([name, { table }]) => [name, table.defaultValue?.summary]);
  expect(Object.fromEntries(column)).toMatchObject(expected);
});

test('a slider opens on its default, which the story is not given, or else is a field', () => {
  const initialArgs = { seed: 1 };
  const argTypes = findStarts({
    initialArgs,
    argTypes: {
      seed: documented('1', range(1, 9)),
      sway: documented('24', range(0, 120)),
      rate: documented('1 - depth', range(-2, 2)),
    },
  });
  const args = { ...initialArgs, ...openOnStarts({ argTypes, initialArgs }) };
  expect(args).toEqual({ seed: 1, sway: 24 });
  expect(argTypes.rate.control.type).toBe('number');
  expect(givenArgs({ argTypes, args })).toEqual({ seed: 1 });
  expect(givenArgs({ argTypes, args: { ...args, sway: 0 } })).toEqual({ seed: 1, sway: 0 });
});
