import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import { BOX_PROPS, dragBox, keepShape, type Grip, type Placed } from '../../model/box.js';
import { screenFor, withProps } from '../../model/edits.js';
import type { EditorLayer } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { layersAt } from './hit-test.js';
import { measureLayer, spansWidth } from './measure.js';

export interface Preview {
  page: Window;
  /** Pixels of the editor for each of the preview's. */
  scale: number;
}

interface Drag {
  layer: EditorLayer;
  placed?: Placed;
  grip: Grip;
  from: Grip;
  hasMoved?: boolean;
  /** The layer to select if this turns out to be a click. */
  next?: number;
}

const WHOLE: Grip = { x: 0, y: 0 };
/** In the editor's pixels: how far a press must go to be a drag, and from where an edge snaps. */
const [SLOP, SNAP] = [4, 6];
const ARROWS: Record<string, Grip> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Selects, moves and resizes layers in the picture, by pointer and by keyboard. */
export function useBoxGestures(editor: Editor, { page, scale }: Preview) {
  const { scene, selected, scope } = editor;
  const drag = useRef<Drag>(undefined);
  const measure = (layer: EditorLayer) => measureLayer(page, scene, layer, scope.screen);

  function move(layer: EditorLayer, placed: Placed, grip: Grip, by: Grip, snap = 0) {
    // A ring that runs from side to side would only open a gap if its box moved along it.
    const { repeat } = placed.props;
    const isRing = grip === WHOLE && (repeat === 'x' || repeat === 'both') && spansWidth(placed);
    const changes = dragBox(placed, grip, isRing ? { x: 0, y: by.y } : by, snap);
    const screen = screenFor(layer, Object.keys(changes), scope);
    // Each move of a drag starts from the box that it began with.
    const before = BOX_PROPS.map((name) => [name, layer[screen ?? 'props']?.[name]]);
    const box = { ...Object.fromEntries(before), ...changes };
    editor.editLayer(layer, (last) => withProps(last, box, screen), 'box');
  }

  function onPointerDown(event: PointerEvent<HTMLElement>) {
    if (event.button) return;
    const { currentTarget, target, clientX, clientY } = event;
    const corner = currentTarget.getBoundingClientRect();
    const handle = (target as HTMLElement).dataset.grip?.split(',').map(Number);
    const hits = layersAt(page, {
      x: (clientX - corner.left) / scale,
      y: (clientY - corner.top) / scale,
    });
    // A selected object can be dragged from behind other layers. Alt reaches the layer behind it.
    const place = selected ? hits.indexOf(selected.id) : -1;
    const clicked = event.altKey ? hits[(place + 1) % hits.length] : hits[0];
    const isHeld = handle || (place >= 0 && (place === 0 || !spansWidth(measure(selected!))));
    const layer = isHeld ? selected : scene.layers.find(({ id }) => id === clicked);
    editor.select(layer?.id);
    if (!layer) return;
    currentTarget.setPointerCapture(event.pointerId);
    drag.current = {
      layer,
      placed: measure(layer),
      grip: handle ? { x: handle[0]!, y: handle[1]! } : WHOLE,
      from: { x: clientX, y: clientY },
      next: handle ? undefined : clicked,
    };
  }

  function onPointerMove({ clientX, clientY, shiftKey }: PointerEvent) {
    if (!drag.current?.placed) return;
    const { layer, placed, grip, from } = drag.current;
    drag.current.hasMoved ||= Math.hypot(clientX - from.x, clientY - from.y) > SLOP;
    if (!drag.current.hasMoved) return;
    let by = { x: (clientX - from.x) / scale, y: (clientY - from.y) / scale };
    const keepsShape = grip.x && grip.y && shiftKey !== (placed.props.fit === 'contain');
    if (keepsShape) by = keepShape(placed.box, grip, by);
    else if (grip === WHOLE && shiftKey) by[Math.abs(by.x) > Math.abs(by.y) ? 'y' : 'x'] = 0;
    move(layer, placed, grip, by, keepsShape ? 0 : SNAP / scale);
  }

  function onLostPointerCapture() {
    if (drag.current?.next && !drag.current.hasMoved) editor.select(drag.current.next);
    drag.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, altKey, shiftKey } = event;
    const step = { PageUp: 1, PageDown: -1 }[key];
    if (step) {
      const index = selected ? scene.layers.indexOf(selected) + step : scene.layers.length - 1;
      editor.select((scene.layers[index] ?? selected)?.id);
    } else if (!selected) return;
    else if (key === 'Escape') editor.select(undefined);
    else if (key === 'Delete' || key === 'Backspace') editor.remove(selected);
    else if (ARROWS[key]) nudge(selected, ARROWS[key], altKey, shiftKey ? 0.05 : 0.005);
    else return;
    event.preventDefault();
  }

  function nudge(layer: EditorLayer, { x, y }: Grip, resizes: boolean, share: number) {
    const placed = measure(layer);
    if (!placed) return;
    const { props, parent, artboard } = placed;
    // Never less than one of the artboard's pixels, which is the finest that a length is written.
    const least = artboard ? parent.width / artboard.width : 0;
    const by = {
      x: x * Math.max(least, share * parent.width),
      y: y * Math.max(least, share * parent.height),
    };
    // The edge that moves is the one that the box is not anchored by.
    const freeEdge = (start: string) => (props[start] === undefined ? -1 : 1);
    move(
      layer,
      placed,
      resizes ? { x: x && freeEdge('left'), y: y && freeEdge('top') } : WHOLE,
      by,
    );
  }

  return { onPointerDown, onPointerMove, onLostPointerCapture, onKeyDown };
}
