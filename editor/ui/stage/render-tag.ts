import { createElement, Fragment, memo, type ElementType, type ReactNode } from 'react';
import * as core from 'react-parallax-scene';
import * as scenery from 'react-parallax-scene/scenery';
import { Computed, Tag } from '../../code/tree.js';
import { artboardOf, isSection } from '../../fields/scene-fields.js';
import { isSameValue, withoutUnset, type EditorScene, type Props } from '../../model/scene.js';

const LIBRARY: Record<string, unknown> = { ...core, ...scenery };

/**
 * A style, since some pieces are several layers and give other attributes to the nearest alone. A
 * class would reach them all too, but a layer with one is composited in another way than the export's.
 */
const MARK = '--editor-layer';
export const ANY_LAYER = `[style*="${MARK}"]`;

/** The props that mark the previewed scene's root, and the selector that finds it. */
export const SCENE_MARK = { 'data-editor-scene': '' };
export const THE_SCENE = '[data-editor-scene]';

function renderProp(value: unknown): unknown {
  if (value instanceof Tag) return renderTag(value);
  return value instanceof Computed ? value.value : value;
}

/** An edit describes the whole scene again, and only the layers that differ need to render. */
const TagView = memo(({ tag }: { tag: Tag }) => renderTag(tag), isSameValue);

/** A layer that plays once starts afresh when its timing changes, so that the change is seen. */
const keyOf = ({ layerId, name, props }: Tag, index: number) =>
  [
    layerId ?? `${name} ${index}`,
    props.once && [props.duration, props.delay, props.easing, true],
  ].join();

/** The elements that a tag's code would give, with each layer marked so that it can be found. */
export function renderTag(tag: Tag, extra?: Props): ReactNode {
  const type = (LIBRARY[tag.name] ?? (tag.name || Fragment)) as ElementType;
  const props = Object.fromEntries(
    Object.entries(withoutUnset(tag.props)).map(([name, value]) => [name, renderProp(value)]),
  );
  const children = tag.children.map((child, index) =>
    typeof child === 'string'
      ? child
      : createElement(TagView, { tag: child, key: keyOf(child, index) }),
  );
  const marker = tag.layerId && { style: { ...(props.style as object), [MARK]: `${tag.layerId}` } };
  return createElement(
    type,
    { ...props, ...marker, ...extra },
    children.length ? children : undefined,
  );
}

export const elementOf = (page: Window, layerId: number) =>
  page.document.querySelector<HTMLElement>(`[style*="${MARK}: ${layerId};"]`);

/** The id of an empty layer that fills the artboard, and so shows where that lies. */
export const ARTBOARD_ID = -1;

export function withArtboardProbe(root: Tag, scene: EditorScene): Tag {
  if (isSection(scene.props) || !scene.layers.some(({ props }) => props.artboard)) return root;
  const probe = new Tag('Artboard', { ...artboardOf(scene.props) }, [
    new Tag('Layer', {}, [], ARTBOARD_ID),
  ]);
  return { ...root, children: [...root.children, probe] };
}

export const layerIdOf = (layer: Element) =>
  Number((layer as HTMLElement).style.getPropertyValue(MARK));
