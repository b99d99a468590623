import { defaultsOf } from '../../fields/defaults.js';
import { artboardOf, isSection } from '../../fields/scene-fields.js';
import type { Placed, Rect } from '../../model/box.js';
import { propsOn, type EditorLayer, type EditorScene, type Screen } from '../../model/scene.js';
import { ARTBOARD_ID, elementOf, THE_SCENE } from './render-tag.js';

/** Where an element lies in the scene, through however many wrappers the library has put around it. */
function cornerOf(element: Element | null, root: Element): Pick<Rect, 'left' | 'top'> {
  if (!element || element === root) return { left: 0, top: 0 };
  const { offsetParent, offsetLeft, offsetTop } = element as HTMLElement;
  const { position, left, top } = getComputedStyle(element);
  const outer = cornerOf(offsetParent, root);
  // Offsets are rounded to whole pixels, and styles are not.
  return position === 'absolute'
    ? { left: outer.left + parseFloat(left), top: outer.top + parseFloat(top) }
    : { left: outer.left + offsetLeft, top: outer.top + offsetTop };
}

/** The box as it is laid out, before scrolling and keyframes shift it. */
function layoutOf(element: Element, root: Element): Rect {
  const { width, height } = getComputedStyle(element);
  return { ...cornerOf(element, root), width: parseFloat(width), height: parseFloat(height) };
}

/** Where a layer is in its scene or on its artboard. In a section it has no box to change. */
export function measureLayer(
  page: Window,
  scene: EditorScene,
  layer: EditorLayer,
  screen?: Screen,
): Placed | undefined {
  const element = elementOf(page, layer.id);
  const root = element?.closest(THE_SCENE);
  if (!element?.offsetParent || !root || isSection(scene.props)) return undefined;
  const props = propsOn(layer, screen);
  const { clientWidth, clientHeight } = root;
  const parent = props.artboard
    ? layoutOf(elementOf(page, ARTBOARD_ID)!, root)
    : { left: 0, top: 0, width: clientWidth, height: clientHeight };
  const box = layoutOf(element, root);
  return {
    props: { ...defaultsOf({ ...layer, props }), ...props },
    box: { ...box, left: box.left - parent.left, top: box.top - parent.top },
    parent,
    artboard: props.artboard ? artboardOf(scene.props) : undefined,
  };
}

export const spansWidth = (placed?: Placed) =>
  !!placed && placed.box.width >= placed.parent.width - 1;
