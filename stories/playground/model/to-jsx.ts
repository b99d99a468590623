import { element, moduleOf, text, type Import } from '../../support/jsx.js';
import { defaultsOf, SCENE_DEFAULTS, withoutDefaults } from './defaults.js';
import { readHeadline } from './headline.js';
import { visibleLayers, type EditorLayer, type EditorScene } from './scene.js';

const CORE = 'react-parallax-scene';

function importOf({ kind }: EditorLayer): Import {
  if (kind === 'Image' || kind === 'Headline') return ['Layer', CORE];
  return [kind, kind === 'Clouds' ? CORE : `${CORE}/scenery`];
}

function layerJsx(layer: EditorLayer, index: number): string {
  const props = withoutDefaults(layer.props, defaultsOf(layer));
  if (layer.image) {
    const src = `/${encodeURIComponent(layer.image.name)}`;
    return element('Layer', { src, ...props, ...(index === 0 && { priority: true }) });
  }
  if (layer.kind !== 'Headline') return element(layer.kind, props);
  const headline = readHeadline(props);
  const h1 = element('h1', { style: headline.style }, [text(headline.text)]);
  return element('Layer', headline.layer, [h1]);
}

/** A module that draws this scene. Images are paths from the site's root. */
export function toJsx(scene: EditorScene): Promise<string> {
  const layers = visibleLayers(scene);
  const children = [...layers.map(layerJsx), '<SceneControls />'];
  const root = element('ParallaxScene', withoutDefaults(scene.props, SCENE_DEFAULTS), children);
  return moduleOf(root, [
    ['ParallaxScene', CORE],
    ['SceneControls', CORE],
    ...layers.map(importOf),
  ]);
}
