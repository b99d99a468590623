import { artboardOf, isSection } from '../fields/scene-fields.js';
import { toPercentages } from '../model/box.js';
import { insertByDepth } from '../model/edits.js';
import {
  createLayer,
  isSameValue,
  type EditorLayer,
  type EditorScene,
  type Props,
} from '../model/scene.js';
import type { Arrangement } from './arrange.js';

/** Changes that Reset keeps, since they are how the thing came. */
function withStart<T extends { props: Props; start: Props }>(owner: T, changes: Props): T {
  return { ...owner, props: { ...owner.props, ...changes }, start: { ...owner.start, ...changes } };
}

/** Adds imported layers to a scene, each at its depth. */
export function merge(
  scene: EditorScene,
  { layers, artboard, sky, focus }: Arrangement,
): EditorScene {
  const isEmpty = !scene.layers.length;
  const hasArtboard = scene.layers.some(({ props }) => props.artboard);
  let result = scene;
  let added: EditorLayer[] = layers;

  if (artboard && !hasArtboard) {
    result = withStart(result, {
      'artboard.width': artboard.width,
      'artboard.height': artboard.height,
    });
  } else if (artboard && !isSameValue(artboard, artboardOf(scene.props))) {
    added = layers.map((layer) => withStart(layer, toPercentages(layer.props, artboard)));
  }
  // Behind a section, a photo at the horizon would not seem to belong to it.
  if (isSection(scene.props) && layers.length === 1) added = [withStart(added[0]!, { depth: 0.3 })];
  if (isEmpty && focus) result = withStart(result, { focus });
  if (isEmpty && sky && !scene.props.base)
    added = [createLayer('Sky', { colors: sky, orb: false }), ...added];
  return { ...result, layers: added.reduce(insertByDepth, scene.layers) };
}

/** Hides the layers of a painting that is in the scene, and adds its flat picture. */
export function withFlatPicture(
  scene: EditorScene,
  { layers, artboard, flat }: Arrangement,
): EditorScene {
  if (!flat) return scene;
  const isPiece = ({ id }: EditorLayer) => layers.some((piece) => piece.id === id);
  const hidden = scene.layers.map((layer) => (isPiece(layer) ? { ...layer, hidden: true } : layer));
  return merge({ ...scene, layers: hidden }, { layers: [flat], artboard });
}

/** It has a back or a landscape of its own, where a few objects would be meant for another scene. */
export function isWholeScene({ layers, sky }: Arrangement): boolean {
  return layers.length > 1 && (!!sky || layers.some(({ props }) => props.depth === 1));
}
