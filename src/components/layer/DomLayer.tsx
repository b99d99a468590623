'use client';
import {
  useContext,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { propsUnder, queriesOf } from '../../model/breakpoints.js';
import { planRing, type RingShape } from '../../model/ring-plan.js';
import { readSceneRules } from '../../model/scene-rules.js';
import { followsScroll } from '../../model/track.js';
import { joined, rootAttributes } from '../../render/attributes.js';
import { compile } from '../../render/compile.js';
import { IMAGE_PROP } from '../../render/image.js';
import {
  modelLayer,
  styleLayer,
  wrappersFor,
  type LayerModel,
  type Wrappers,
} from '../../render/layer/layer-styles.js';
import { MOTION_CSS } from '../../render/motion-css.js';
import { createStore } from '../../runtime/window/store.js';
import { useFeatures } from '../hooks/useFeatures.js';
import { useLeanChecks } from '../hooks/useLeanChecks.js';
import { useStyleSheets } from '../hooks/useStyleSheets.js';
import { SceneContext, type SceneContextValue } from '../scene/context.js';
import type { RendererLayerProps } from './layer-props.js';
import { holdsElements } from '../../render/layer/filling.js';

/** The layer's own props, beside the common ones and those of images. All others go to its root element. */
const OWN_PROP =
  /^(art|kind|rootRef|rate|drift|boost|repeat|origin|overscan|bottom|left|right|width|height|fit|tileSize|align|gap|pauseOnHover|mirror|pixelated|onTileChange)$/;

function modelOf(
  layer: RendererLayerProps,
  scene: SceneContextValue,
  matching: readonly string[],
  { stack, overflows }: RingShape = {},
): LayerModel {
  const { unresolved } = scene;
  const sceneRules = unresolved ? readSceneRules(propsUnder(unresolved, matching)) : scene.rules;
  const isReadable = layer.children != null || layer.art.tiles.some((tile) => tile.isReadable);
  const props = { ...propsUnder(layer, matching), scroll: scene.scroll };
  const rules = scene.readRules(props, layer.art, sceneRules);
  return modelLayer({ ...rules, overflows }, sceneRules, isReadable, scene.isAuto, stack);
}

/**
 * A new wrapper remounts all that is inside it. So a layer keeps those that it has, and one that holds
 * the user's elements, or that script has found in a stack, gets no more. Their tracks are then played by the next element inside.
 */
function useWrappers(needed: Wrappers, mustStay: boolean): Wrappers {
  const had = useRef(needed);
  let name: keyof Wrappers;
  for (name in needed) had.current[name] ||= !mustStay && needed[name];
  return had.current;
}

/** A layer in the DOM: its box, the wrappers that scrolling moves, and what fills it. */
export function DomLayer(layer: RendererLayerProps): ReactNode {
  const scene = useContext(SceneContext)!;
  const { art, className, style, kind = scene.kind! } = layer;
  const [shapeStore] = useState(() => createStore<RingShape>({}));
  const shape = useSyncExternalStore(shapeStore.subscribe, shapeStore.get, shapeStore.get);
  const model = modelOf(layer, scene, [], shape);
  const { rules } = model;
  const kept = useWrappers(
    wrappersFor(model, scene.isPinned),
    holdsElements(layer) || !!shape.stack,
  );
  const wrappers = { ...kept, pane: kept.pane || !rules.isSingle };
  const root = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- in new wrappers it is another element
  useImperativeHandle(layer.rootRef, () => root.current!, [wrappers.depth, wrappers.camera]);

  const queries = [...new Set([layer, scene.unresolved].flatMap(queriesOf))];
  const { parts, css, styled } = compile(queries, (matching) =>
    styleLayer(
      matching.length ? modelOf(layer, scene, matching) : model,
      wrappers,
      propsUnder(layer, matching),
    ),
  );

  const plan = rules.isSingle
    ? undefined
    : planRing(layer, shape.show?.(art.tiles) ?? art.tiles, model);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- other images are reported anew
  const reported = useMemo(() => new Set<string>(), [art.tiles.map((tile) => tile.src).join()]);
  const box = {
    ...scene,
    ...model,
    props: layer,
    plan,
    shape,
    wrappers,
    reported,
  };
  const filled = kind.fill(box);
  const { arrival, sheets: [shared, own] = [] } = filled;
  const sheets = useStyleSheets(
    [joined(css && MOTION_CSS, shared), joined(css, own)],
    scene.nonce,
    root,
  );
  useFeatures(kind, {
    ...box,
    ...filled,
    scene: scene.store,
    box: root,
    parts,
    shape: shapeStore,
  });
  if (process.env.NODE_ENV !== 'production') {
    // oxlint-disable-next-line react/rules-of-hooks -- the condition never changes
    useLeanChecks('<Layer>', layer, root);
  }

  let { content } = filled;
  if (wrappers.pane) {
    const names = joined(plan && 'rps-room', filled.className);
    content = (
      <div
        {...styled('pane', { className: names })}
        data-arrives={plan && arrival && arrival + plan.axis}
      >
        {content}
      </div>
    );
  }

  const attributes = rootAttributes(layer, IMAGE_PROP, OWN_PROP);
  const isNamed =
    layer.alt ||
    holdsElements(layer) ||
    Object.keys(attributes).some((name) => /^(role|aria-|tabIndex)/.test(name));
  content = (
    <div
      aria-hidden={isNamed ? undefined : true}
      {...attributes}
      {...styled('layer', {
        className,
        style: { imageRendering: layer.pixelated ? 'pixelated' : undefined, ...style },
      })}
      data-z={layer.z}
      ref={root}
    >
      {content}
    </div>
  );
  if (wrappers.camera) content = <div {...styled('camera')}>{content}</div>;
  if (wrappers.depth) {
    content = (
      <div {...styled('depth')}>
        <div {...styled('sticky')}>{content}</div>
      </div>
    );
  }
  const isChapter =
    model.isReadable &&
    !layer['aria-hidden'] &&
    scene.isPinned &&
    model.timeline?.anchor === undefined &&
    rules.keyframes.some(followsScroll);
  const names = joined(model.isStrip && 'rps-strip', isChapter && 'rps-chapter');
  return (
    <div
      {...styled('clip', { className: names })}
      data-stacked={style?.zIndex ?? style?.mixBlendMode}
    >
      {content}
      {sheets}
    </div>
  );
}
