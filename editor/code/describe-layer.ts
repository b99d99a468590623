import { defaultsOf, isBackground } from '../fields/defaults.js';
import { sectionsOf } from '../fields/layer-fields.js';
import { isSection } from '../fields/scene-fields.js';
import { SCREENS, type Asset, type EditorLayer, type Props } from '../model/scene.js';
import { headlineStyle } from './headline.js';
import { Tag, writtenProps } from './tree.js';

export interface Surroundings {
  scene: Props;
  urlOf: (asset: Asset) => string;
  /** The image to fetch first. */
  priority?: EditorLayer;
}

type Parts = [name: string, props: Props, children?: Tag[]];

const withoutExtension = (name: string) => name.replace(/\.\w+$/, '');

function imageParts(
  layer: EditorLayer,
  props: Props,
  { scene, urlOf, priority }: Surroundings,
): Parts {
  const { assets, phoneAsset } = layer;
  const src = urlOf(assets[0]!);
  if (isSection(scene) && !isBackground(layer)) {
    const { fit, alt = '', ...motion } = props;
    const { width, height } = assets[0]!;
    const style = { maxWidth: '60vw', maxHeight: '40svh', objectFit: 'contain' };
    return ['Parallax', motion, [new Tag('img', { src, alt, width, height, style })]];
  }
  const sources = phoneAsset && [{ media: SCREENS.phone, src: urlOf(phoneAsset) }];
  return ['Layer', { src, sources, ...props, ...(layer === priority && { priority: true }) }];
}

function headlineParts(all: Props, props: Props, { scene }: Surroundings): Parts {
  const { text = '', color, size, font, tag, ...motion } = props;
  const style = headlineStyle(all, !isSection(scene) && !!all.repeat && all.repeat !== 'y');
  const heading = new Tag(all.tag as string, { style }, [text as string]);
  return [isSection(scene) ? 'Parallax' : 'Layer', motion, [heading]];
}

function stripParts(
  { assets }: EditorLayer,
  all: Props,
  props: Props,
  { urlOf }: Surroundings,
): Parts {
  const { size, ...motion } = props;
  const height = all.size as number;
  const images = assets.map((asset) => {
    const width = Math.round((height * asset.width) / asset.height);
    return new Tag('img', { src: urlOf(asset), alt: withoutExtension(asset.name), width, height });
  });
  return ['Layer', motion, images];
}

function partsOf(layer: EditorLayer, all: Props, props: Props, around: Surroundings): Parts {
  const urls = layer.assets.map(around.urlOf);
  switch (layer.kind) {
    case 'Image':
      return imageParts(layer, props, around);
    case 'Headline':
      return headlineParts(all, props, around);
    case 'Strip':
      return stripParts(layer, all, props, around);
    case 'Video': {
      const playing = props.scrub ? { preload: 'auto' } : { autoPlay: true, loop: true };
      const video = { src: urls[0], ...playing, muted: true, playsInline: true };
      return [
        'Layer',
        { cover: !isSection(around.scene) || undefined, ...props },
        [new Tag('video', video)],
      ];
    }
    case 'Shapes': {
      const icons = [
        ...new Intl.Segmenter().segment(String(props.icons ?? '').replace(/\s/g, '')),
      ].map(({ segment }) => segment);
      return [
        'Shapes',
        {
          ...props,
          images: urls.length ? urls : undefined,
          icons: icons.length ? icons : undefined,
        },
      ];
    }
    default:
      return [layer.kind, { src: urls[0], ...props }];
  }
}

export function describeLayer(layer: EditorLayer, around: Surroundings): Tag {
  const { scene } = around;
  const defaults = defaultsOf(layer, scene);
  const written = writtenProps(
    layer,
    sectionsOf(layer.kind),
    (props) => defaultsOf({ ...layer, props }, scene),
    scene,
  );
  const { artboard, midground, blend, turnsRound, ...own } = written;
  // With no scene to hold it, each element is told the axis.
  const axis = isSection(scene) && scene.axis === 'x' ? 'x' : undefined;
  if (turnsRound) own.boost = { factor: own.boost, reverse: true };
  const props = { ...own, axis, style: blend && { mixBlendMode: blend } };
  const [name, given, children] = partsOf(layer, { ...defaults, ...layer.props }, props, around);
  return name === 'Layer' && isSection(scene)
    ? new Tag('ParallaxBackground', { ...given, focus: scene.focus }, children, layer.id)
    : new Tag(name, given, children, layer.id);
}
