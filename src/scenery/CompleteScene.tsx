'use client';
import { forwardRef, type ReactNode } from 'react';
import { isCssValue } from '../core/css-text.js';
import { ParallaxScene, type ParallaxSceneProps } from '../dom/ParallaxScene.js';
import { warn } from '../react/warn.js';
import type { ScenePalette } from './palettes.js';

/** The props of a complete scene: those of `<ParallaxScene>`, and these. */
export interface CompleteSceneProps extends ParallaxSceneProps {
  /** Any number. The same seed always gives the same landscape. Default 1. */
  seed?: number;
  /** Colours to use in place of the scene's own. Default: none. */
  palette?: Partial<ScenePalette>;
  /** Layers to paint between the far and the near art, such as a headline that sinks behind it. */
  midground?: ReactNode;
}

interface ComposedProps extends ParallaxSceneProps {
  colors: ScenePalette;
  art: ReactNode;
}

/** A scene's own palette, with those of the `changes` that are sound. */
export function withChanges(palette: ScenePalette, changes?: Partial<ScenePalette>): ScenePalette {
  const sound = Object.entries(changes ?? {}).filter(([name, value]) => {
    const colors: unknown[] = Array.isArray(value) ? value : [value];
    const isSound = Array.isArray(value) === (name === 'sky') && colors.every(isCssValue);
    if (process.env.NODE_ENV !== 'production' && !isSound && value !== undefined) {
      const fix = name === 'sky' ? 'a list of CSS colours' : 'a CSS colour such as "var(--ink)"';
      warn(`A scene's palette.${name} is ignored. Use ${fix}.`);
    }
    return isSound;
  });
  return { ...palette, ...Object.fromEntries(sound) };
}

/** What the complete scenes share: the art, then the children, centred over the sky. */
export const CompleteScene = /* @__PURE__ */ forwardRef<HTMLDivElement, ComposedProps>(
  function CompleteScene({ colors, art, children, style, ...scene }, ref) {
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
        {art}
        {/* Spacers, not a wrapper, so that child layers and content keep their paint order. */}
        <div style={{ flexGrow: 1 }} />
        {children}
        <div style={{ flexGrow: 4 }} />
      </ParallaxScene>
    );
  },
);
