'use client';
import {
  createContext,
  useContext,
  useState,
  version,
  type ComponentProps,
  type SyntheticEvent,
} from 'react';
import type { ImageTile } from '../../core/tiles.js';
import type { Vector } from '../../core/vector.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { show } from '../../dev/prop-rules.js';
import { warn } from '../../dev/warn.js';

/** Whether the scene has come near the view. */
export const NearContext = createContext(false);

/** An image's natural size, or null if it failed. */
type Outcome = Vector | null;

export interface Images {
  isEager: boolean;
  /** Undefined until the image has settled. A load is kept only where the layout needs it. */
  outcome: (tile: ImageTile) => Outcome | undefined;
  attributes: (tile: ImageTile) => ComponentProps<'img'>;
}

const FETCH_PRIORITY = version.startsWith('18') ? 'fetchpriority' : 'fetchPriority';

/** An image can settle before hydration, when React is not listening yet. */
function replayIfSettled(image: HTMLImageElement | null): void {
  if (!image?.complete || !image.currentSrc) return;
  queueMicrotask(() => image.dispatchEvent(new Event(image.naturalWidth ? 'load' : 'error')));
}

/**
 * Firefox and WebKit snap a tile's box to pixels and then letterbox an SVG in it, which leaves a
 * seam. This fragment has the SVG fill its box, as any other image does.
 */
export function stretchedUrl({ src, spots }: ImageTile): string {
  const isSvg = !spots && /^data:image\/svg[^#]*$|\.svg(\?[^#]*)?$/i.test(src);
  return isSvg ? `${src}#svgView(preserveAspectRatio(none))` : src;
}

/** Loads a layer's images, and reports each of them once however many copies show. */
export function useImages(layer: RendererLayerProps, needsSizes: boolean): Images {
  const { art, priority, srcSet, sizes, crossOrigin } = layer;
  // Lazy loading goes by what is in view, and would leave a ring's next tiles blank as they enter.
  const isEager = useContext(NearContext) || !!priority;
  const [outcomes, setOutcomes] = useState<ReadonlyMap<string, Outcome>>(new Map());
  const [reported] = useState(() => new Set<string>());
  const isUsed = (src: string): boolean =>
    art.tiles.some((tile) => tile.kind === 'image' && tile.src === src);

  function settle({ src, width }: ImageTile, event: SyntheticEvent<HTMLImageElement>): void {
    const { naturalWidth: x, naturalHeight: y } = event.currentTarget;
    const failed = event.type === 'error';
    const known = outcomes.get(src);
    const isNews = failed ? known !== null : known === null || (!known && needsSizes && !width);
    if (isNews) {
      const outcome = failed ? null : { x, y };
      setOutcomes((all) => new Map([...all].filter(([key]) => isUsed(key))).set(src, outcome));
    }

    if (reported.has(src)) return;
    if (reported.size >= art.tiles.length)
      reported.forEach((key) => isUsed(key) || reported.delete(key));
    reported.add(src);
    if (process.env.NODE_ENV !== 'production' && failed) {
      warn(`<Layer> could not load the image ${show(src)}. Check the URL in src or tiles.`);
    }
    const callback = failed ? layer.onError : layer.onLoad;
    if (typeof callback === 'function') callback(event);
  }

  return {
    isEager,
    outcome: (tile) => outcomes.get(tile.src),
    attributes: (tile) => ({
      // Before `src`, as some browsers start the fetch the moment that is set.
      loading: isEager ? 'eager' : 'lazy',
      [FETCH_PRIORITY]: priority ? 'high' : undefined,
      crossOrigin,
      ...((!art.listed || tile.spots) && { sizes, srcSet }),
      src: needsSizes ? stretchedUrl(tile) : tile.src,
      draggable: false,
      ref: replayIfSettled,
      onLoad: (event) => settle(tile, event),
      onError: (event) => settle(tile, event),
    }),
  };
}
