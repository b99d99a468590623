import type { CSSProperties } from 'react';
import { ParallaxScene } from 'react-parallax-scene';
import type { Tag } from '../../code/tree.js';
import { depthOf } from '../../fields/defaults.js';
import {
  nameOf,
  visibleLayers,
  withoutUnset,
  type EditorLayer,
  type Props,
} from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { renderTag } from './render-tag.js';

/** Where each layer stands, from −0.5 (furthest) to 0.5 (nearest). */
function placesOf(layers: EditorLayer[]): number[] {
  // The step for each layer keeps those of one depth apart.
  const places = layers.map((layer, index) => index * 0.06 - depthOf(layer));
  const [far, near] = [Math.min(...places), Math.max(...places)];
  return places.map((place) => (place - (far + near) / 2) / Math.max(1, near - far));
}

/** A layer's tag, inside its artboard if it has one. */
function tagOf(root: Tag, { id }: EditorLayer): Tag {
  const isIt = (tag: Tag | string) => (tag as Tag).layerId === id;
  const tag = (root.children as Tag[]).find((child) => isIt(child) || child.children.some(isIt))!;
  return isIt(tag) ? tag : { ...tag, children: tag.children.filter(isIt) };
}

/** The layers stood apart, as far as their depths are. */
export function ExplodedScene({
  editor,
  root,
  playing,
}: {
  editor: Editor;
  root: Tag;
  playing: Props;
}) {
  const layers = visibleLayers(editor.scene);
  const places = placesOf(layers);
  const { fade, style, ...props } = root.props;
  return (
    <ParallaxScene {...withoutUnset(props)} {...playing}>
      {layers.map((layer, index) => (
        <div
          key={layer.id}
          className="pane"
          data-selected={layer === editor.selected || undefined}
          style={{ '--place': places[index] } as CSSProperties}
        >
          {renderTag(tagOf(root, layer))}
          <span className="pane-label">
            <b>{depthOf(layer).toFixed(2)}</b> {nameOf(layer)}
          </span>
        </div>
      ))}
    </ParallaxScene>
  );
}
