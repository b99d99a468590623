'use client';
import { useMemo, type ReactNode, type Ref } from 'react';
import { checkLayerProps } from '../../dev/checks.js';
import type { LayerKind } from './layer-kind.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';
import { useSceneContext } from '../scene/context.js';
import { readArt, readChildren, type LayerProps } from './layer-props.js';

/** The `<Layer>` of both entries, which is drawn by whichever renderer its scene has. */
export function useLayer(given: LayerProps, ref: Ref<HTMLDivElement>, kind?: LayerKind): ReactNode {
  if (process.env.NODE_ENV !== 'production') given = checkLayerProps('<Layer>', given);
  const scene = useSceneContext('<Layer>');
  const props = useBreakpoints(given, scene?.root);
  const { src = props.frames?.[0], tiles, cover, children, ...rest } = props;
  const coverArt = cover && !rest.hidden ? readChildren(children) : undefined;
  const art = useMemo(() => readArt(src, tiles, coverArt), [src, tiles, coverArt]);
  if (!scene) return children;
  return (
    <scene.Layer {...rest} art={art} kind={kind} rootRef={ref}>
      {cover ? undefined : readChildren(children)}
    </scene.Layer>
  );
}
