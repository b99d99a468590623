import type { HTMLAttributes, ReactNode, Ref } from 'react';
import type { Align } from '../../model/alignment.js';
import type { Breakpoints } from '../../model/breakpoints.js';
import type { LayerArt, LayerMotionProps } from '../../model/layer-rules.js';
import { readImage, readTiles, type ImageSource, type TileInput } from '../../model/content.js';
import { readLength, readSize } from '../../model/values.js';
import type { LayerImageProps, ScrubProps } from '../../render/image.js';
import { checkColorName } from '../../dev/art-checks.js';
import { checkLayerProps } from '../../dev/checks.js';
import type { RaisedProps } from '../../model/lean.js';
import type { LayerKind } from './layer-kind.js';

/** One entry of a layer's `tiles`: an image, React content, or empty space. */
export type LayerTile = TileInput<ReactNode>;

export interface LayerArtProps extends LayerMotionProps {
  /** One image: a URL, or `{src, width, height}` as Next.js and Astro imports give. */
  src?: ImageSource;
  /**
   * A repeating list of images, `{content, width}` for React content (`height` in a column), and `{gap}` in
   * pixels or as a percentage of the scene's width. At most 10,000.
   *
   * With bare URLs, a list appears once all of it has loaded or failed. With sizes, a list of more than 48
   * mounts and fetches only what is near the view.
   */
  tiles?: readonly LayerTile[];
  /**
   * Any content, over the layer's own picture. It repeats when the layer does.
   *
   * A `ref` in repeated content goes to the first copy. An empty `<div>` as the only child is a tint, and
   * takes no clicks unless it has a `role` or `tabIndex`. Text that the scene would cut off can be scrolled,
   * unless keyframes bring it into view, as with rolling credits.
   */
  children?: ReactNode;
  /**
   * Where children sit in the box, and where repeating tiles sit across their row. By default, normal flow.
   *
   * It sets the children's `text-align` too.
   */
  align?: Align;
  /**
   * Space after every tile or copy, and between a repeated layer's children: pixels, or any CSS length.
   * @default 0
   */
  gap?: number | string;
  /**
   * Holds this layer's drift while the pointer is on its content.
   * @default false
   */
  pauseOnHover?: boolean;
  /**
   * Flips every other copy, so that any image tiles.
   * @default false
   */
  mirror?: boolean;
  /**
   * Keeps pixel art crisp.
   * @default false
   */
  pixelated?: boolean;
  /**
   * Called with the index in `tiles`, gaps counted, when another tile comes under the followed
   * point, else under the scene's centre. It is not called for the tile that is there on mount.
   */
  onTileChange?: (index: number) => void;
}

export interface LayerProps
  extends
    LayerArtProps,
    RaisedProps,
    ScrubProps,
    LayerImageProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'onLoad' | 'onError'> {
  /**
   * The children are art, such as a `<video>` or a `next/image`. They are stretched over the layer,
   * and enlarged for its motion as a `src` is.
   * @default false
   */
  cover?: boolean;
  /**
   * Adds this share of the scroll's speed to the drift. With `reverse` it turns round when the scroll does.
   * @default 0
   */
  boost?: number | { factor?: number; reverse?: boolean };
  /**
   * Props that apply under a media query, the later key winning. At most 6 queries.
   *
   * A `hidden` layer downloads nothing, so a `priority` image that can be hidden loads lazily. Your own
   * children in a `cover` layer are there until hydration, so give them `loading="lazy"` or a
   * `<source media>`. On scenery, a breakpoint changes the props of a layer, such as `height`, but not the
   * art, such as `density`.
   */
  breakpoints?: Breakpoints<Omit<LayerProps, 'breakpoints' | 'children' | 'cover'>>;
}

/** What a renderer's layer takes: the public props, with the art already read. */
export interface RendererLayerProps extends Omit<LayerProps, 'src' | 'tiles'> {
  art: LayerArt<ReactNode>;
  rootRef?: Ref<HTMLDivElement>;
  /** For the DOM. By default it is the scene's. */
  kind?: LayerKind;
}

export function readArt(
  src: LayerProps['src'],
  tiles: LayerProps['tiles'],
  cover: ReactNode,
): RendererLayerProps['art'] {
  if (tiles) return { tiles: readTiles(tiles), listed: true };
  const pictures = [readImage(src), cover != null && { isPicture: true, node: cover }];
  return { tiles: pictures.filter((picture) => !!picture) };
}

export type LayerDefaults = Pick<LayerMotionProps, 'drift' | 'repeat' | 'bottom' | 'height'> & {
  depth: number;
};

/** The props of clouds or scenery, checked, and with the component's own defaults. */
export function withDefaults<Props extends LayerMotionProps>(
  component: string,
  props: Props,
  defaults: LayerDefaults,
): Props {
  if (process.env.NODE_ENV !== 'production') {
    props = checkLayerProps(component, props);
    checkColorName(component, props);
  }
  const given = Object.entries(props).filter(([, value]) => value != null);
  const filled = { ...defaults, ...Object.fromEntries(given) } as Props;
  const hasBothEdges = readLength(filled.top) && readLength(filled.bottom);
  return {
    ...filled,
    height: readSize(props.height) ?? (hasBothEdges ? undefined : defaults.height),
  };
}

function isEmpty(node: ReactNode): boolean {
  if (Array.isArray(node)) return node.every(isEmpty);
  return node === true || (!node && node !== 0);
}

/** What `{show && <Badge />}` leaves behind is no content, and must not be laid out as some. */
export function readChildren(children: ReactNode): ReactNode {
  return isEmpty(children) ? undefined : children;
}
