'use client';
import { useContext, useMemo } from 'react';
import { combinations, propsUnder, queriesOf } from '../../core/breakpoints.js';
import type { LayerRules } from '../../core/layer-rules.js';
import { ConfigContext } from '../../react/config-context.js';
import type { SceneContextValue } from '../../react/context.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { useStable } from '../../react/react-utilities.js';
import { compileLook, type CompiledLook, type Variant } from '../motion/compile-look.js';
import { CLASHING_STYLE, describeLayer, type LayerFacts, type LayerLooks } from './layer-looks.js';

export interface LayerStyles extends Record<'outer' | 'root' | 'frame', CompiledLook> {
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
  const { unresolved, readRules, rules: plainRules } = scene;
  const sets = combinations([...queriesOf(props), ...(unresolved?.queries ?? [])]);
  const inputs = useStable(
    sets.map((set) => {
      const own = propsUnder(props, set);
      const sceneRules = unresolved?.rulesUnder(set);
      const rules = readRules(own, props.art, sceneRules ?? plainRules);
      return { set, rules, sceneRules, facts: factsOf(own) };
    }),
  );
  const reduced = useContext(ConfigContext).hasNotPlayed ? 'always' : scene.reducedMotion;
  const styles = useMemo((): LayerStyles => {
    const all = inputs.map(({ rules, sceneRules = plainRules, facts }) =>
      describeLayer(rules, sceneRules, facts),
    );
    const compile = (part: 'outer' | 'root' | 'frame'): CompiledLook =>
      compileLook(
        inputs.map(({ set }, index): Variant => [set, all[index]![part]]),
        reduced,
      );
    return {
      outer: compile('outer'),
      root: compile('root'),
      frame: compile('frame'),
      looks: all[0]!,
    };
  }, [inputs, plainRules, reduced]);
  return [inputs[0]!.rules, styles];
}
