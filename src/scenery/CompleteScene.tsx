'use client';
import { forwardRef, useMemo, type ReactNode } from 'react';
import { isCssValue } from '../core/css-text.js';
import { ParallaxScene, type ParallaxSceneProps } from '../dom/scene/ParallaxScene.js';
import { checkArtOptions } from '../dev/art-checks.js';
import { ArtLayer, type ArtLayerProps } from '../react/ArtLayer.js';
import { useStable } from '../react/react-utilities.js';
import { checkPalette } from '../dev/palette-checks.js';
import { MOST_SKY_COLORS, type ScenePalette } from '../art/palettes/palettes.js';

/** The props of a complete scene: those of `<ParallaxScene>`, and these. */
export interface CompleteSceneProps extends ParallaxSceneProps {
  /** Any number. The same seed always gives the same landscape. Default 1. */
  seed?: number;
  /** Colours to use in place of the scene's own. Default: none. */
  palette?: Partial<ScenePalette>;
  /** Layers to paint between the far and the near art, such as a headline that sinks behind it. */
  midground?: ReactNode;
}

/** What makes one complete scene differ from another. */
export interface Recipe {
  name: string;
  palette: ScenePalette;
  /** The layers behind the midground and those in front of it, each from the furthest. */
  compose: (seed: number, colors: ScenePalette) => Record<'back' | 'front', ArtLayerProps[]>;
}

/** A scene's own palette, with those of the `changes` that are sound. */
function withChanges(palette: ScenePalette, changes?: Partial<ScenePalette>): ScenePalette {
  const colors = Object.entries(palette).map(([name, own]) => {
    const value: unknown = changes?.[name as keyof ScenePalette];
    const isSound = name === 'sky' ? isSky(value) : isCssValue(value);
    return [name, isSound ? value : own];
  });
  return Object.fromEntries(colors) as ScenePalette;
}

function isSky(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.length <= MOST_SKY_COLORS &&
    value.every(isCssValue)
  );
}

function toLayers(list: ArtLayerProps[]): ReactNode {
  return list.map((layer, index) => (
    <ArtLayer key={index} repeat={!layer.art.fluid && 'x'} {...layer} />
  ));
}

/** What the complete scenes share: the art, then the children, centred over the sky. */
export const CompleteScene = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  CompleteSceneProps & { recipe: Recipe }
>(function CompleteScene({ recipe, seed, palette, midground, children, style, ...scene }, ref) {
  if (process.env.NODE_ENV !== 'production') {
    checkArtOptions(recipe.name, { seed });
    checkPalette(recipe.name, recipe.palette, palette, MOST_SKY_COLORS);
  }
  const colors = useStable(withChanges(recipe.palette, palette));
  const [back, front] = useMemo(() => {
    const layers = recipe.compose(Number.isFinite(seed) ? seed! : 1, colors);
    return [toLayers(layers.back), toLayers(layers.front)];
  }, [recipe, seed, colors]);

  return (
    <ParallaxScene
      {...scene}
      ref={ref}
      style={{
        // An inline display would overrule the attribute.
        display: scene.hidden ? undefined : 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        textAlign: 'center',
        color: colors.text,
        // Contrast checkers cannot see the art, and would judge the text against the page.
        backgroundColor: colors.sky[0],
        ...style,
      }}
    >
      {back}
      {midground}
      {front}
      {/* Spacers, not a wrapper, so that child layers and content keep their paint order. */}
      <div style={{ flexGrow: 1 }} />
      {children}
      <div style={{ flexGrow: 4 }} />
    </ParallaxScene>
  );
});
