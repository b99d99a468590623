import { setRules, type Body, stackEdges } from '../../model/body.js';
import type { LayerRules } from '../../model/layer-rules.js';
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { layoutLength } from '../window/layout-size.js';
import type { Watched } from '../window/store.js';
import { addStyleSheet } from '../window/style-sheet.js';
import { bodyOf, type Stage, stageOf } from './stage.js';
import { mayPart } from '../parts.js';

/** On paper a layer is where it was rendered, and not where script has taken it. */
const UNMOVED_CSS =
  '@media print{.rps-mover,.rps-pane{transform:none!important;clip-path:none!important}.rps-mover{translate:none!important}}';

/** Puts a body with some rules in a stage's world. */
export function addBody(stage: Stage, body: Body, rules: LayerRules): Cleanup {
  stage.change(() => {
    setRules(body, rules);
    stage.world.bodies.add(body);
  });
  stage.remeasure();
  return () => {
    stage.change(() => stage.world.bodies.delete(body));
    stage.remeasure();
  };
}

/** Puts a layer of the DOM in the world, and keeps its rules, its box and its hover up to date there. */
export function joinLayer(layer: Watched<LayerSubject>): Cleanup {
  const stage = stageOf(layer.get().scene);
  const element = layer.get().box.current!;
  const body = bodyOf(layer);
  let isHovered = false;

  function measure(): void {
    if (!element.offsetParent) return;
    body.x.start = layoutLength(element, 'left');
    body.y.start = layoutLength(element, 'top');
    body.x.size = layoutLength(element, 'width');
    body.y.size = layoutLength(element, 'height');
  }

  /** Bands that touch get the same tracks, so that they never part. */
  function draw(): void {
    const { shape } = layer.get();
    const stack = stackEdges(body);
    if (
      mayPart(layer.get()) &&
      body.y.size &&
      JSON.stringify(stack) !== JSON.stringify(shape.get().stack)
    )
      shape.set({ ...shape.get(), stack });
  }

  function hover(hovers: boolean): void {
    isHovered = hovers;
    const stopsDrift = hovers && !!layer.get().props.pauseOnHover;
    if (stopsDrift !== body.hovered) stage.change(() => (body.hovered = stopsDrift));
  }

  return combine(
    addStyleSheet(element, UNMOVED_CSS, layer.get().scene.get().nonce),
    addBody(stage, body, layer.get().rules),
    stage.addPainter({ measure, draw }),
    stage.watchSize(element),
    layer.subscribe(() => {
      const { rules } = layer.get();
      if (JSON.stringify(rules) !== JSON.stringify(body.rules)) addBody(stage, body, rules);
      hover(isHovered);
    }),
    listen(element, 'pointerenter', () => hover(true)),
    listen(element, 'pointerleave', () => hover(false)),
    () => hover(false),
  );
}
