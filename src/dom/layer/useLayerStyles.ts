'use client';
import { useContext, useMemo } from 'react';
import { combinations, propsUnder, queriesOf } from '../../core/breakpoints.js';
import type { LayerRules } from '../../core/layer-rules.js';
import { ConfigContext } from '../../react/config-context.js';
import type { SceneContextValue } from '../../react/context.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { useStable } from '../../react/react-utilities.js';
import { compileLook, type CompiledLook, type Variant } from '../motion/look.js';
import { CLASHING_STYLE, describeLayer, type LayerFacts, type LayerLooks } from './layer-looks.js';

export const PARTS = ['outer', 'root', 'frame'] as const;

export interface LayerStyles extends Record<(typeof PARTS)[number], CompiledLook> {
  /** For the props as they are now. */
  looks: LayerLooks;
}

export function isReadable({ art, children }: RendererLayerProps): boolean {
  return children != null || art.tiles.some((tile) => tile.isReadable);
}

function factsOf(props: RendererLayerProps): LayerFacts {
  const style = Object.entries(props.style ?? {}).filter(([name]) => CLASHING_STYLE.test(name));
  return {
    // A layer written for WebGL may be drawn here, as its fallback.
    isHidden: !!props.hidden || ('visible' in props && props.visible === false),
    isReadable: isReadable(props),
    hasClass: !!props.className,
    style: Object.fromEntries(style),
  };
}

/** A layer's rules, and its styles for every screen that it may turn out to be on. */
export function useLayerStyles(
  props: RendererLayerProps,
  scene: SceneContextValue,
): [LayerRules, LayerStyles] {
  const { unresolved, readRules } = scene;
  const sets = combinations([...queriesOf(props), ...(unresolved?.queries ?? [])]);
  const inputs = useStable(
    sets.map((set) => {
      const own = propsUnder(props, set);
      const sceneRules = unresolved?.rulesUnder(set) ?? scene.rules;
      return { set, rules: readRules(own, props.art, sceneRules), sceneRules, facts: factsOf(own) };
    }),
  );
  const reduced = useContext(ConfigContext).hasNotPlayed ? 'always' : scene.reducedMotion;
  const styles = useMemo((): LayerStyles => {
    const all = inputs.map(({ rules, sceneRules, facts }) =>
      describeLayer(rules, sceneRules, facts),
    );
    const [outer, root, frame] = PARTS.map((part) =>
      compileLook(
        inputs.map(({ set }, index): Variant => [set, all[index]![part]]),
        '--rps',
        reduced,
      ),
    ) as [CompiledLook, CompiledLook, CompiledLook];
    return { outer, root, frame, looks: all[0]! };
  }, [inputs, reduced]);
  return [inputs[0]!.rules, styles];
}
