import { defaultsOf } from '../../fields/defaults.js';
import { artboardOf, isSection } from '../../fields/scene-fields.js';
import type { Placed, Rect } from '../../model/box.js';
import { propsOn, type EditorLayer, type EditorScene, type Screen } from '../../model/scene.js';
import { ARTBOARD_ID, elementOf } from './render-tag.js';

/** The box as it is laid out, before scrolling and keyframes shift it. */
function layoutOf(element: Element): Rect {
  const style = getComputedStyle(element);
  const read = (name: keyof Rect) => parseFloat(style[name]);
  return { left: read('left'), top: read('top'), width: read('width'), height: read('height') };
}

/** Where a layer is in its scene or on its artboard. In a section it has no box to change. */
export function measureLayer(
  page: Window,
  scene: EditorScene,
  layer: EditorLayer,
  screen?: Screen,
): Placed | undefined {
  const element = elementOf(page, layer.id);
  if (!element?.offsetParent || isSection(scene.props)) return undefined;
  const props = propsOn(layer, screen);
  const { clientWidth, clientHeight } = element.offsetParent;
  const parent = props.artboard
    ? layoutOf(elementOf(page, ARTBOARD_ID)!)
    : { left: 0, top: 0, width: clientWidth, height: clientHeight };
  const box = layoutOf(element);
  return {
    props: { ...defaultsOf({ ...layer, props }), ...props },
    box: { ...box, left: box.left - parent.left, top: box.top - parent.top },
    parent,
    artboard: props.artboard ? artboardOf(scene.props) : undefined,
  };
}

export const spansWidth = (placed?: Placed) =>
  !!placed && placed.box.width >= placed.parent.width - 1;
