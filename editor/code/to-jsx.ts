import * as core from 'react-parallax-scene';
import { element, Expression, moduleOf, text, type Import } from './jsx.js';
import { assetsOf, type EditorScene } from '../model/scene.js';
import { describeScene, drawnLayers } from './describe-scene.js';
import { fileNamesOf, slugOf } from './file-names.js';
import { Computed, Tag } from './tree.js';

const CORE = 'react-parallax-scene';

/** The files that the code needs, each with its path inside the app's public folder. */
export function publicFilesOf(scene: EditorScene) {
  const assets = assetsOf(drawnLayers(scene));
  const names = fileNamesOf(assets);
  return assets.map((asset) => ({ asset, path: `${slugOf(scene.name)}/${names.get(asset.id)}` }));
}

/** Writes a tag, and adds the names that it needs to `used`. */
function write(tag: Tag | string, used: Import[]): string {
  if (typeof tag === 'string') return text(tag);
  const need = (name: string) => used.push([name, name in core ? CORE : `${CORE}/scenery`]);
  const children = tag.children.map((child) => write(child, used));
  if (!tag.name) return children.length === 1 ? children[0]! : `<>${children.join('\n')}</>`;
  if (/^[A-Z]/.test(tag.name)) need(tag.name);

  const props = Object.entries(tag.props).map(([name, value]) => {
    if (value instanceof Tag) return [name, new Expression(write(value, used))];
    if (!(value instanceof Computed)) return [name, value];
    value.imports.forEach(need);
    return [name, new Expression(value.code)];
  });
  return element(tag.name, Object.fromEntries(props), children);
}

/** A module that draws this scene. It has no type annotations, so it is both JSX and TSX. */
export function toJsx(scene: EditorScene): Promise<string> {
  const paths = new Map(publicFilesOf(scene).map(({ asset, path }) => [asset.id, path]));
  // Vite reads a path with `decodeURI`, which would leave the %40 of `encodeURIComponent` as it is.
  const root = describeScene(scene, ({ id }) => encodeURI(`/${paths.get(id)}`));
  const used: Import[] = [];
  return moduleOf(write(root, used), used);
}
