import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { ParallaxScene } from 'react-parallax-scene';
import { expect, test } from 'vitest';
import { readSceneRules } from '../../../src/core/scene-rules.js';
import {
  defaultsOf,
  SCENE_DEFAULTS,
  withoutDefaults,
} from '../../../stories/playground/model/defaults.js';
import { ADDABLE } from '../../../stories/playground/model/presets.js';
import { createLayer } from '../../../stories/playground/model/scene.js';
import { LayerView } from '../../../stories/playground/ui/LayerView.js';

const KINDS = ['Image', ...Object.keys(ADDABLE)];

const layerOf = (kind, props) => createLayer(kind, props, { name: 'a.png', url: '/a.png' });
const markupOf = (kind, props) =>
  renderToStaticMarkup(
    <ParallaxScene pointer>
      <LayerView layer={layerOf(kind, props)} />
    </ParallaxScene>,
  );

test.each(KINDS)("the editor's defaults for %s are the library's", (kind) => {
  // An opacity of 1 is written out, to the same effect as none.
  const { opacity, ...defaults } = defaultsOf(layerOf(kind, {}));
  expect(markupOf(kind, defaults)).toBe(markupOf(kind, {}));
});

test("the editor's defaults for a scene are the library's", () => {
  expect(readSceneRules(SCENE_DEFAULTS)).toEqual(readSceneRules({}));
  expect(readSceneRules({ ...SCENE_DEFAULTS, tilt: true })).toEqual(readSceneRules({ tilt: true }));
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
      const defaults = defaultsOf(layerOf(kind, props));
      // The preview gets these props, and the inspector shows the repeat.
      const shown = { ...props, repeat: props.repeat ?? defaults.repeat };
      expect(markupOf(kind, withoutDefaults(props, defaults))).toBe(markupOf(kind, shown));
      expect(markupOf(kind, props)).toBe(markupOf(kind, shown));
    }),
    { seed: 1, numRuns },
  );
});
