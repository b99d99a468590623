'use client';
import {
  Children,
  cloneElement,
  forwardRef,
  isValidElement,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { layOutShapes, type ShapeSlot } from '../../art/abstract/shape-layout.js';
import { drawShapes, type ShapesOptions } from '../../art/abstract/shapes.js';
import { createArtwork } from '../../art/toolkit/artwork.js';
import { colorsOr } from '../../art/toolkit/color-list.js';
import { readImage, type ImageSource } from '../../model/content.js';
import { checkShapeItems } from '../../dev/art-checks.js';
import type { ArtLayerProps, PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { Depths, flyingLayers, type DepthsOptions } from './Depths.js';

type FloatingOptions = Omit<ShapesOptions, 'distance'> & DepthsOptions;

export interface ShapesProps extends FloatingOptions, Omit<PieceProps, 'children'> {
  /** Up to 30 of your own images, in place of the geometry. They are used in turn, with the `icons`. */
  images?: readonly ImageSource[];
  /**
   * Up to 30 emoji, or elements that take a `style`, in place of the geometry. They take `colors` as their
   * text colour.
   */
  icons?: readonly ReactNode[];
}

const FLIGHT = { wander: { y: 9 }, seconds: 3.6 };
const FILL = { display: 'block', width: '100%', height: '100%' };
/** No layout has more places. */
const MOST_ITEMS = 30;

/** Behind the user's own items, so that their layer gets the same room as the geometry's. */
const BLANK = /* @__PURE__ */ createArtwork({
  width: 1600,
  height: 900,
  fluid: true,
  shape: [],
  colors: {},
  draw: () => '',
});

function shapeLayers({ layers, ...options }: FloatingOptions): ArtLayerProps[] {
  const depths = flyingLayers((distance) => drawShapes({ ...options, distance }), FLIGHT, layers);
  // Closer together than weather's, so that sway cannot bring two shapes to touch.
  return depths.map((layer) => ({ ...layer, floating: true, depth: 0.45 + 0.4 * layer.depth! }));
}

/** A Server Component hands large elements over as lazy ones, which `Children.toArray` resolves. */
function resolveIcons(icons: unknown[]): unknown[] {
  return icons.map((icon) =>
    '$$typeof' in Object(icon) ? Children.toArray(icon as ReactNode)[0] : icon,
  );
}

function readItems(images: unknown, icons: unknown): ReactNode[] {
  const listOf = (list: unknown): unknown[] =>
    Array.isArray(list) ? list.slice(0, MOST_ITEMS) : [];
  const pictures = listOf(images).flatMap((source) => {
    const image = readImage(source);
    return image ? (
      <img
        key={image.src}
        src={image.src}
        alt=""
        loading="lazy"
        style={{ ...FILL, objectFit: 'contain' }}
      />
    ) : (
      []
    );
  });
  const glyphs = resolveIcons(listOf(icons)).flatMap((icon): ReactNode[] => {
    if (!isValidElement<{ style?: CSSProperties }>(icon))
      return typeof icon === 'string' ? [icon] : [];
    return [cloneElement(icon, { style: { ...FILL, ...icon.props.style } })];
  });
  return [...pictures, ...glyphs];
}

/** Small enough to turn inside its slot. */
const ITEM_SIZE = '80cqmin';

function Item({
  slot,
  color,
  children,
}: {
  slot: ShapeSlot;
  color: string;
  children: ReactNode;
}): ReactNode {
  const [left, top, width, height] = [slot.left, slot.top, slot.width, slot.height].map(
    (share) => `${share.toFixed(2)}%`,
  );
  return (
    <div
      aria-hidden
      style={{
        position: 'absolute',
        left,
        top,
        width,
        height,
        containerType: 'size',
        display: 'grid',
        placeItems: 'center',
        pointerEvents: 'none',
      }}
    >
      <div
        style={{
          width: ITEM_SIZE,
          height: ITEM_SIZE,
          fontSize: '64cqmin',
          lineHeight: ITEM_SIZE,
          textAlign: 'center',
          rotate: `${slot.angle * 0.4}deg`,
          color,
        }}
      >
        {children}
      </div>
    </div>
  );
}

/**
 * Geometry, images or icons that float at three depths, and never overlap. Defaults: the whole scene, the
 * nearest at depth 0.49.
 */
export const Shapes = /* @__PURE__ */ forwardRef<HTMLDivElement, ShapesProps>(function Shapes(
  { seed, colors, density, clearMiddle, layers, images, icons, ...layer },
  ref,
) {
  if (process.env.NODE_ENV !== 'production') checkShapeItems(images, icons);
  const depths = useArtwork('Shapes', shapeLayers, { seed, colors, density, clearMiddle, layers });
  const items = readItems(images, icons);
  if (!items.length)
    return <Depths component="<Shapes>" layers={depths} props={layer} rootRef={ref} />;

  const slots = layOutShapes({ seed, density, clearMiddle });
  const tints = colorsOr(colors, ['inherit']);
  const filled = depths.map((depth, index) => ({
    ...depth,
    art: BLANK,
    children: slots
      .filter(({ nearness }) => Math.max(0, nearness + depths.length - 3) === index)
      .map((slot) => (
        <Item key={slot.index} slot={slot} color={tints[slot.index % tints.length]!}>
          {items[slot.index % items.length]}
        </Item>
      )),
  }));
  return <Depths component="<Shapes>" layers={filled} props={layer} rootRef={ref} />;
});
