import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { SceneContext } from '../src/components/scene/context.js';

const known = new Map<unknown, Record<string, unknown>>();

/**
 * The props that clouds or a piece, given none, hand to their nearest layer. Their types come from
 * `<Layer>`, so the defaults written there are not theirs.
 */
export function layerDefaultsOf(component: ComponentType): Record<string, unknown> {
  if (!known.has(component)) {
    known.set(component, {});
    const Layer = (props: Record<string, unknown>) => void known.set(component, props);
    const value = { Layer, reducedMotion: 'never' } as never;
    renderToStaticMarkup(createElement(SceneContext.Provider, { value }, createElement(component)));
  }
  return known.get(component)!;
}
