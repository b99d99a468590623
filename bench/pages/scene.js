/** The scene that every contender draws, in CSS pixels. The harness checks pixels against it. */
export const VIEW = { width: 960, height: 540 };
export const TILE = { width: 800, height: 40 };
export const SWAY = 24;

/** Bands from the horizon down to the foreground. `art` is the folder of their images. */
export function layersOf(count, art = 'hills') {
  return Array.from({ length: count }, (_, index) => {
    const nearness = index / Math.max(count - 1, 1);
    return {
      image: { src: `/${art}/${index % 80}.png`, ...TILE },
      top: Math.round(130 + 320 * nearness),
      depth: 0.9 - 0.8 * nearness,
      drift: -40 - 80 * nearness,
    };
  });
}

/** A band that does not repeat is clear of the scene's edges, so no contender needs room to move. */
export const boxOf = ({ top }) => ({ top, left: (VIEW.width - TILE.width) / 2, ...TILE });
export const bandStyle = (layer) => ({ position: 'absolute', ...boxOf(layer) });
export const ringStyle = ({ top }) => ({
  position: 'absolute',
  top,
  left: 0,
  width: '100%',
  height: TILE.height,
});
export const SCENE_STYLE = { position: 'relative', height: VIEW.height, overflow: 'clip' };

/** In check pages: a mark that moves at this many px/s on the compositor, and so tells the time. */
export const CLOCK_SPEED = 100;
/** Marks are told apart by their green. A layer's is three times its index. */
export const markColor = (index) => [255, index * 3, 0];
export const CLOCK_MARK = 84;
/** A mark that scrolls with the page. */
export const PAGE_MARK = 85;
