import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { ParallaxScene } from 'react-parallax-scene';
import { expect, test } from 'vitest';
import { describeLayer } from '../code/describe-layer.js';
import { Tag } from '../code/tree.js';
import { defaultsOf } from '../fields/defaults.js';
import { KIND_NAMES, KINDS } from '../fields/kinds.js';
import { SCENE_DEFAULTS } from '../fields/scene-fields.js';
import { createLayer } from '../model/scene.js';
import { renderTag } from '../ui/stage/render-tag.js';

const IMAGE = { name: 'a.png', width: 4, height: 3 };

const tagOf = (kind, props) =>
  describeLayer(createLayer(kind, props, KINDS[kind].assets?.needed ? [IMAGE] : []), {
    scene: {},
    urlOf: () => '/a.png',
  });

/** The markup of a layer as the editor writes it, with `more` props given to the library directly. */
function markupOf(kind, props, more = {}) {
  const { name, props: written, children } = tagOf(kind, props);
  return renderToStaticMarkup(
    <ParallaxScene pointer>
      {renderTag(new Tag(name, { ...written, ...more }, children))}
    </ParallaxScene>,
  );
}

const DRAWN_BY_THE_LIBRARY = KIND_NAMES.filter((kind) => kind !== 'Headline' && kind !== 'Strip');

test.each(DRAWN_BY_THE_LIBRARY)("the editor's defaults for %s are the library's", (kind) => {
  const { depth, top, left, overscan } = defaultsOf(createLayer(kind));
  expect(markupOf(kind, {}, { depth, top, left, overscan, ...KINDS[kind].defaults })).toBe(
    markupOf(kind, {}),
  );
});

test("the editor's defaults for a scene are the library's", () => {
  const { scroll, axis, distance, focus, velocity, tilt, sway } = SCENE_DEFAULTS;
  const sceneOf = (props) =>
    renderToStaticMarkup(
      <ParallaxScene pointer {...props}>
        {renderTag(new Tag('Layer', { src: '/a.png', depth: 0.5 }))}
      </ParallaxScene>,
    );
  expect(sceneOf({ scroll, axis, focus, velocity, tilt, sway })).toBe(sceneOf({}));
  expect(sceneOf({ scroll: 'pin', distance })).toBe(sceneOf({ scroll: 'pin' }));
});

// Generated art is drawn anew in every render, so it gets fewer runs.
test.each([
  ['Image', 200],
  ['Clouds', 15],
  ['Waves', 15],
])('leaving out defaults changes no box or repeat of %s', (kind, numRuns) => {
  const offset = fc.constantFrom(undefined, 0, '10%');
  const size = fc.constantFrom(undefined, '35%', '40%');
  const anyProps = fc.record({
    top: offset,
    bottom: offset,
    left: offset,
    right: offset,
    width: size,
    height: size,
    drift: fc.constantFrom(undefined, 0, -8, { y: 5 }, { x: 5, y: 5 }),
    repeat: fc.constantFrom(undefined, false, 'x', 'y', 'both'),
  });
  fc.assert(
    fc.property(anyProps, (props) => {
      const defaults = defaultsOf(createLayer(kind, props));
      // The inspector shows the repeat.
      const shown = { ...props, repeat: props.repeat ?? defaults.repeat };
      expect(markupOf(kind, props)).toBe(markupOf(kind, {}, shown));
    }),
    { seed: 1, numRuns },
  );
});
