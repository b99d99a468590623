import * as v from 'valibot';
import { Problem, quoted } from '../model/problem.js';
import {
  assetsOf,
  isSameValue,
  newLayerId,
  type Asset,
  type Editable,
  type EditorScene,
} from '../model/scene.js';
import { documentSchema, FORMAT, VERSION } from './schema.js';

function editableOf({ props, start, tablet, phone }: Editable) {
  return { props, start: isSameValue(start, props) ? undefined : start, tablet, phone };
}

/** A scene as JSON, without the bytes of its assets. Files, links and storage all hold this. */
export function toDocument(scene: EditorScene) {
  return {
    format: FORMAT,
    version: VERSION,
    name: scene.name,
    ...editableOf(scene),
    layers: scene.layers.map((layer) => ({
      kind: layer.kind,
      name: layer.name,
      hidden: layer.hidden,
      assets: layer.assets.length ? layer.assets.map(({ id }) => id) : undefined,
      phoneAsset: layer.phoneAsset?.id,
      ...editableOf(layer),
    })),
    assets: assetsOf(scene.layers).map(({ blob, ...asset }) => ({ ...asset, type: blob.type })),
  };
}

/** Brings an older document up to this version. Version 2 only added props and values to version 1. */
function migrate(document: { version: unknown }): object {
  return document.version === 1 ? { ...document, version: 2 } : document;
}

/** Checks a document, and joins it to its assets. `what` names its source in a message. */
export function fromDocument(
  json: unknown,
  what: string,
  contentOf: (asset: Omit<Asset, 'blob'>) => BlobPart | undefined,
): EditorScene {
  const { format, version } = Object(json);
  if (format !== FORMAT) throw new Problem(`${what} is not a scene from this editor.`);
  if (version > VERSION) {
    throw new Problem(`${what} comes from a newer editor. Update react-parallax-scene to open it.`);
  }
  const { success, output, issues } = v.safeParse(documentSchema, migrate(Object(json)), {
    abortEarly: true,
  });
  if (!success) {
    const path = v.getDotPath(issues[0])?.slice(0, 80);
    throw new Problem(`${what} is damaged: the editor cannot use its ${path}.`);
  }

  const assets = new Map(
    output.assets.map(({ type, ...asset }) => {
      const content = contentOf(asset);
      if (!content) throw new Problem(`${what} is damaged: ${quoted(asset.name)} is missing.`);
      return [asset.id, { ...asset, blob: new Blob([content], { type }) }];
    }),
  );
  function assetOf(id: string) {
    if (!assets.has(id)) throw new Problem(`${what} is damaged: a layer's image is missing.`);
    return assets.get(id)!;
  }
  const { name, props, start = props, tablet, phone } = output;
  const layers = output.layers.map((layer) => ({
    ...layer,
    id: newLayerId(),
    start: layer.start ?? layer.props,
    assets: layer.assets.map(assetOf),
    phoneAsset: layer.phoneAsset === undefined ? undefined : assetOf(layer.phoneAsset),
  }));
  return { name, props, start, tablet, phone, layers };
}
