import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';
import { defaultsOf, SCENE_DEFAULTS, withoutDefaults } from './defaults.js';
import { readHeadline } from './headline.js';
import { visibleLayers, type EditorLayer, type EditorScene, type Props } from './scene.js';

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  const isPlain = typeof value === 'string' && !/["&]/.test(value);
  return isPlain ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
}

function element(tag: string, props: Props, children?: string): string {
  const opening = [tag, ...Object.entries(props).map(attribute)].join(' ');
  return children ? `<${opening}>${children}</${tag}>` : `<${opening} />`;
}

/** Anything that JSX would read as code, an entity or spare space goes in a string. */
function text(words: string): string {
  return /[{}<>&]|[^\S ]|^ | $| {2}/.test(words) ? `{${JSON.stringify(words)}}` : words;
}

function layerJsx(layer: EditorLayer, index: number): string {
  const props = withoutDefaults(layer.props, defaultsOf(layer));
  if (layer.image) {
    const src = `/${encodeURIComponent(layer.image.name)}`;
    return element('Layer', { src, ...props, ...(index === 0 && { priority: true }) });
  }
  if (layer.kind !== 'Headline') return element(layer.kind, props);
  const headline = readHeadline(props);
  const h1 = element('h1', { style: headline.style }, text(headline.text));
  return element('Layer', headline.layer, h1);
}

function importsOf(layers: EditorLayer[]): string {
  const tags = layers.map(({ kind }) => (kind === 'Image' || kind === 'Headline' ? 'Layer' : kind));
  const names = [...new Set([...tags, 'ParallaxScene', 'SceneControls'])].sort();
  const isScenery = (name: string) => !/^(Clouds|Layer|ParallaxScene|SceneControls)$/.test(name);
  const scenery = names.filter(isScenery);
  return (
    `import { ${names.filter((name) => !isScenery(name))} } from 'react-parallax-scene';` +
    (scenery.length ? `import { ${scenery} } from 'react-parallax-scene/scenery';` : '')
  );
}

/** A module that draws this scene. Images are paths from the site's root. */
export function toJsx(scene: EditorScene): Promise<string> {
  const layers = visibleLayers(scene);
  const children = [...layers.map(layerJsx), '<SceneControls />'].join('\n');
  const root = element(
    'ParallaxScene',
    withoutDefaults(scene.props, SCENE_DEFAULTS),
    `\n${children}\n`,
  );
  return format(`${importsOf(layers)}\n\nexport function Hero() { return ${root}; }`, {
    parser: 'babel',
    plugins: [babel, estree as never],
    singleQuote: true,
    printWidth: 100,
  });
}
