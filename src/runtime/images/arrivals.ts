/** New images load out of sight, and join the ring when they have, so that it never shows a hole. */
import { isImage, NO_SPACE, stretchedUrl, type Tile } from '../../model/content.js';
import { LONG_RING } from '../../model/ring-plan.js';
import type { LayerSubject } from '../subject.js';
import type { Watched } from '../window/store.js';

/** Each image that the ring may show, by its URL, with its element if it has loaded. */
type Known = Map<string, HTMLImageElement | undefined>;

const urlsOf = (tiles: readonly Tile[]): string => tiles.map(({ src }) => src).join();

function showOnly(known: Known, before: readonly Tile[], isNatural: boolean) {
  return <Node>(given: readonly Tile<Node>[]): readonly Tile<Node>[] => {
    const kept = new Set(given.map(({ src }) => src));
    return given.map((tile, index) => {
      if (!isImage(tile)) return tile;
      const image = known.get(tile.src);
      // Only a loaded image tells its own size.
      if (isNatural && !tile.width && image?.naturalWidth) {
        return { ...tile, width: image.naturalWidth, height: image.naturalHeight };
      }
      // A long ring loads its tiles as they come near, so it cannot wait for all of them.
      if (known.has(tile.src) || (tile.width && given.length > LONG_RING)) return tile;
      const replaced = before[index];
      return isImage(replaced) && !kept.has(replaced.src) ? replaced : NO_SPACE;
    });
  };
}

/** Returns the step to take after every commit. */
export function followArrivals(layer: Watched<LayerSubject>, ring: Element): () => void {
  let last = '';

  return () => {
    const { props, plan, rules, shape } = layer.get();
    const { tiles } = props.art;
    const isNatural = rules.tileSize === 'natural';
    const key = [urlsOf(tiles), urlsOf(plan?.tiles ?? []), isNatural].join();
    // Only the browser knows which of its `sources` it will take.
    if (key === last || !plan || props.sources || !tiles.some(isImage)) return;
    last = key;

    const mounted = new Map(
      [...ring.querySelectorAll('img')].map((image) => [image.getAttribute('src'), image]),
    );
    const known: Known = new Map(
      plan.tiles.filter(isImage).map((tile) => [tile.src, mounted.get(stretchedUrl(tile))]),
    );
    const publish = (): void =>
      shape.set({ ...shape.get(), show: showOnly(new Map(known), plan.tiles, isNatural) });
    const arriving = tiles.filter(isImage).filter(({ src }) => !known.has(src));
    publish();
    if (!arriving.length) return;

    const { crossOrigin = null, srcSet: srcset = '', sizes = '' } = props;
    const loads = arriving.map((tile) => {
      const image = Object.assign(new Image(), {
        crossOrigin,
        sizes,
        srcset,
        src: stretchedUrl(tile),
      });
      known.set(tile.src, image);
      return image.decode();
    });
    void Promise.allSettled(loads).then(() => key === last && publish());
  };
}
