'use client';
import { createElement, forwardRef, useMemo, type ReactNode, useRef } from 'react';
import { isCssValue } from '../../model/css-text.js';
import { readSceneRules } from '../../model/scene-rules.js';
import { SceneRoot, type ParallaxSceneProps } from '../../components/scene/SceneRoot.js';
import { checkArtOptions } from '../../dev/art-checks.js';
import { DrawnLayer, type ArtLayerProps } from '../../components/layer/DrawnLayer.js';
import { useStable } from '../../components/hooks/react-utilities.js';
import { checkPalette } from '../../dev/palette-checks.js';
import {
  MOST_SKY_COLORS,
  type ScenePalette,
  type SceneColors,
  MOST_PALETTES,
} from '../../art/palettes/palettes.js';
import { listColors } from '../../art/toolkit/artwork.js';
import { useColorCheck } from '../../components/layer/useColorCheck.js';
import { DARK_MODE_CSS, withChanges, paintsOf } from './scene-colors.js';
import { useStyleSheets } from '../../components/hooks/useStyleSheets.js';
import { useSettings } from '../../components/hooks/useSettings.js';
import { hasOnAnyScreen } from '../../model/breakpoints.js';
import { pins } from '../../components/scene/useSceneValue.js';
import { DRAWN_ONLY } from '../../components/layer/drawn-only.js';
import { type Day, type SunPlace, passDay, DAY_CSS } from './passing-day.js';
import { ramp } from '../../art/toolkit/color-list.js';
import { styleScene } from '../../render/scene/scene-style.js';
import { withMotion, MOTION_CSS } from '../../render/motion-css.js';
import { toEffects } from '../../model/effects.js';
import { withoutScroll } from '../../model/track.js';
import { joined } from '../../render/attributes.js';

/** The props of a complete scene: those of `<ParallaxScene>`, and these. */
export interface CompleteSceneProps extends ParallaxSceneProps {
  /** Any number. The same seed always gives the same landscape. Default 1. */
  seed?: number;
  /**
   * Colours to use in place of the scene's own. A list of up to 12 is a day that passes with the scroll.
   * Default: none.
   *
   * In a list, each palette's `time` says where the sun stands, and a sunset is added between day and night.
   * Under reduced motion the colours still change, and the sun fades where it stands.
   */
  palette?: Partial<ScenePalette> | readonly Partial<ScenePalette>[];
  /** Colours to use in place of `palette`'s in dark mode. CSS switches, so nothing flashes. Default: none. */
  darkPalette?: Partial<ScenePalette>;
  /**
   * With `"class"`, only `dark` on `<html>` turns dark mode on. With `"auto"` the reader's system does
   * too, unless `<html>` has `light`. Both may be a class or a `data-theme`. Default `"auto"`.
   */
  darkMode?: 'auto' | 'class';
  /** Layers to paint between the far and the near art, such as a headline that sinks behind it. */
  midground?: ReactNode;
}

/** What makes one complete scene differ from another. */
export interface Recipe {
  name: string;
  palette: ScenePalette;
  /** The share of the free height that lies above the children. Default 0.2. */
  headroom?: number;
  /** The layers behind the midground and those in front of it, each from the furthest. `sway` is vertical, in pixels. */
  compose: (
    seed: number,
    colors: SceneColors,
    sway: number,
    day?: Day,
  ) => Record<'back' | 'front', ArtLayerProps[]>;
  /** For a passing day, which brings its own sun, moon and stars. */
  sun: SunPlace;
  /** How many layers lie behind those. Default 1. */
  skies?: number;
}

const CHILDREN_CSS =
  // A starter's colour for all headings is not meant for this art. The `div` just outweighs it, so any narrower
  // rule wins. A heading in a wrapper may be on a card, and keeps the site's colour.
  'div:where(.rps-scene:has(>.rps-spacer),.rps-scene:has(>.rps-spacer) .rps-content)>:is(h1,h2):where(:not([class])){color:inherit}' +
  // Text that the site has not styled keeps clear of a phone's edges.
  ':where(.rps-spacer~:is(h1,h2,p):not([class],[style])){max-width:calc(100% - 2rem)}' +
  // With nothing between them, spacers would take the room that the still state shares among chapters.
  '.rps-scene:has(.rps-chapter):not(:has(>:not(.rps-clip,.rps-spacer,.rps-controls,style)))>.rps-spacer{display:none}';

/** The background is under the sky, and would show through it as a box that fades by itself. */
const FADES_CSS = '.rps-fades:has(>.rps-spacer)::before{content:none}';

/** For a plain backdrop: a layer that never moves needs no surface of its own, which saves memory. */
export const PAINTED_ON_PAGE = { depth: 0, rate: 0 };

/** Layers that fade one by one would show through each other. */
function asOne(...layers: ReactNode[]): ReactNode {
  return createElement('div', { className: 'rps-clip' }, ...layers);
}

function toLayers(list: ArtLayerProps[]): ReactNode {
  return list.map((layer, index) => (
    <DrawnLayer key={`${list.length} ${index}`} repeat={!layer.art.fluid && 'x'} {...layer} />
  ));
}

/** What the complete scenes share: the art, then the children, centred over the sky. */
export const CompleteScene = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  CompleteSceneProps & { recipe: Recipe }
>(function CompleteScene(props, ref) {
  const { recipe, seed, palette, darkPalette, darkMode, midground, children, style, ...scene } =
    props;
  if (process.env.NODE_ENV !== 'production') {
    checkArtOptions(recipe.name, { seed, darkMode });
    checkPalette(
      recipe.name,
      { ...recipe.palette, glow: undefined },
      { palette, darkPalette },
      MOST_SKY_COLORS,
      MOST_PALETTES,
    );
  }
  const listed = [palette].flat().slice(0, MOST_PALETTES);
  const given = listed.length ? listed : [{}];
  const read = (isColor: (value: unknown) => boolean) => {
    const lights = given.map((each) => withChanges(recipe.palette, each, isColor));
    // All the skies are painted on one gradient, so they need as many colours.
    const count = Math.max(...lights.map(({ sky }) => sky.length));
    return lights.map((each): [SceneColors, SceneColors?] => {
      const light = { ...each, sky: ramp(each.sky, count) };
      return darkPalette ? [light, withChanges(light, darkPalette, isColor)] : [light];
    });
  };
  const isKnown = useColorCheck(
    read(isCssValue)
      .flat()
      .flatMap((each) => listColors(each!)),
  );
  const own = withChanges(recipe.palette, {}, isCssValue);
  const paints = read((value) => isCssValue(value) && isKnown(value)).map((pair, stop) =>
    paintsOf(own, pair, stop),
  );
  const hours = useStable(paints.map(({ colors }, stop) => ({ colors, time: given[stop]?.time })));
  const sway = Math.abs(readSceneRules(scene).sway.y);
  const { headroom = 0.2 } = recipe;
  const [back, front, colors, day] = useMemo(() => {
    const number = Number.isFinite(seed) ? seed! : 1;
    const passing = hours[1] && passDay(hours, headroom);
    const painted = (passing ?? hours[0]!).colors;
    const layers = recipe.compose(number, painted, sway, passing);
    if (passing) layers.back.splice(recipe.skies ?? 1, 0, ...passing.skyLayers(number, recipe.sun));
    return [toLayers(layers.back), toLayers(layers.front), painted, passing] as const;
  }, [recipe, seed, hours, sway, headroom]);

  const styling: typeof styleScene = (under, travel) => {
    const styles = styleScene(under, travel);
    const { timeline } = readSceneRules(under);
    const tracks = day?.tracks ?? [];
    return {
      ...styles,
      scene: withMotion(
        styles.scene.style,
        toEffects(timeline ? tracks : withoutScroll(tracks)),
        timeline,
      ),
    };
  };

  const fades = hasOnAnyScreen(scene, ({ fade }) => fade);
  const spacer = useRef<HTMLDivElement>(null);
  const sheets = useStyleSheets(
    [
      joined(
        !!(children || midground) && CHILDREN_CSS,
        fades && FADES_CSS,
        darkPalette && DARK_MODE_CSS,
        day && MOTION_CSS + DAY_CSS,
      ),
    ],
    useSettings(scene, spacer).nonce,
    spacer,
  );

  return (
    <SceneRoot
      key={`${pins(scene)}`}
      {...scene}
      rootRef={ref}
      kind={DRAWN_ONLY}
      styling={styling}
      data-dark-mode={darkPalette && (darkMode === 'class' ? darkMode : 'auto')}
      style={{
        ...Object.assign({}, ...paints.map(({ variables }) => variables)),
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
      {/* Before the art, so that no part of a streamed page is painted without it. */}
      {sheets}
      {fades ? asOne(back, !midground && front) : back}
      {midground}
      {fades ? midground && asOne(front) : front}
      {/* Spacers, not a wrapper, so that child layers and content keep their paint order. */}
      <div ref={spacer} className="rps-spacer" style={{ flexGrow: headroom * 5 }} />
      {children}
      <div className="rps-spacer" style={{ flexGrow: 5 - headroom * 5 }} />
    </SceneRoot>
  );
});
