import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { createLayer, createScene } from '../../model/scene.js';
import { measureLayer } from '../../ui/stage/measure.js';
import { renderTag, SCENE_MARK } from '../../ui/stage/render-tag.js';
import { Tag } from '../../code/tree.js';

const WHOLE = { position: 'absolute', inset: 0 };
const BOX = { position: 'absolute', left: 40.5, top: 30, width: 100, height: 50.25 };

test.each([
  ['no wrapper', [BOX]],
  ['wrappers as large as the scene', [WHOLE, { display: 'contents' }, WHOLE, BOX]],
  ['a moved wrapper that has the box', [WHOLE, { ...BOX, translate: '9px 9px' }, WHOLE]],
])('a layer is measured in its scene, inside %s', (_, styles) => {
  const layer = createLayer('Hills');
  const nested = styles.reduceRight(
    (inner, style) => new Tag('div', { style }, inner ? [inner] : [], inner ? undefined : layer.id),
    undefined,
  );
  const style = { position: 'relative', margin: 20, width: 400, height: 200 };
  render(renderTag(new Tag('div', { style }, [nested]), SCENE_MARK));
  expect(measureLayer(window, createScene('It', {}, [layer]), layer)).toMatchObject({
    box: { left: 40.5, top: 30, width: 100, height: 50.25 },
    parent: { width: 400, height: 200 },
  });
});
