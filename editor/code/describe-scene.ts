import { SECTION_KINDS } from '../fields/kinds.js';
import {
  artboardOf,
  isComplete,
  isSection,
  SCENE_DEFAULTS,
  SCENE_SECTIONS,
} from '../fields/scene-fields.js';
import {
  visibleLayers,
  type Asset,
  type EditorLayer,
  type EditorScene,
  type Props,
} from '../model/scene.js';
import { describeLayer } from './describe-layer.js';
import { withPalettes } from './palettes.js';
import { Tag, writtenProps } from './tree.js';

/** The layers that reach the page. Scenery needs a scene, so a section has none. */
export function drawnLayers(scene: EditorScene): EditorLayer[] {
  const layers = visibleLayers(scene);
  return isSection(scene.props)
    ? layers.filter(({ kind }) => SECTION_KINDS.includes(kind))
    : layers;
}

/** Layers in paint order, with an `<Artboard>` around each run of those that are on it. */
function stack(layers: EditorLayer[], scene: Props, describe: (layer: EditorLayer) => Tag): Tag[] {
  const tags: Tag[] = [];
  for (const layer of layers) {
    if (!layer.props.artboard) {
      tags.push(describe(layer));
      continue;
    }
    if (tags.at(-1)?.name !== 'Artboard') tags.push(new Tag('Artboard', { ...artboardOf(scene) }));
    tags.at(-1)!.children.push(describe(layer));
  }
  return tags;
}

function sectionStyle({ height = '60svh', background }: Props): Props {
  return {
    position: 'relative',
    display: 'grid',
    placeContent: 'center',
    justifyItems: 'center',
    gap: 24,
    minHeight: height,
    textAlign: 'center',
    background,
  };
}

/** A section has no pause of its own, so what moves by itself there needs a `<ParallaxConfig>`. */
function playsInSection(scene: EditorScene): boolean {
  return (
    isSection(scene.props) &&
    drawnLayers(scene).some(({ kind, props }) => (kind === 'Video' && !props.scrub) || props.loop)
  );
}

function describeRoot(scene: EditorScene, written: Props, urlOf: (asset: Asset) => string): Tag {
  const { base, background, artboard, controls, persist, drag, ...props } = written;
  const layers = drawnLayers(scene);
  const priority = layers[0]?.kind === 'Image' ? layers[0] : undefined;
  const describe = (layer: EditorLayer) =>
    describeLayer(layer, { scene: scene.props, urlOf, priority });
  const pauseButton = controls === false ? [] : [new Tag('SceneControls')];

  if (isSection(scene.props)) {
    const children = [...layers.map(describe), ...(playsInSection(scene) ? pauseButton : [])];
    return new Tag('section', { style: sectionStyle(scene.props) }, children);
  }
  const behind = layers.filter((layer) => layer.props.midground && isComplete(scene.props));
  const inFront = layers.filter((layer) => !behind.includes(layer));
  return new Tag(
    (base as string) ?? 'ParallaxScene',
    {
      ...withPalettes(props),
      style: background && { background },
      midground: behind.length ? new Tag('', {}, stack(behind, scene.props, describe)) : undefined,
    },
    [
      ...stack(inFront, scene.props, describe),
      ...(drag ? [new Tag('SceneDrag', drag === 'x' ? {} : { axis: drag })] : []),
      ...pauseButton,
    ],
  );
}

export function describeScene(scene: EditorScene, urlOf: (asset: Asset) => string): Tag {
  const written = writtenProps(scene, SCENE_SECTIONS, () => SCENE_DEFAULTS, scene.props);
  const root = describeRoot(scene, written, urlOf);
  const { persist } = written;
  return persist || playsInSection(scene) ? new Tag('ParallaxConfig', { persist }, [root]) : root;
}
