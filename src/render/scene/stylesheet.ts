/** The styles that every scene and layer share. `layer/layer-styles.ts` shows a layer's elements. */
import { CLIP, COVER_CSS, DEFAULTS_LAYER } from '../css.js';
import { TINT } from '../../model/selectors.js';
import { DEPTH_CSS } from '../depth-css.js';
import { STILL_CSS } from '../still-css.js';

const PLAIN = ':not(.rps-clip,style)';
const ONLY_LAYERS = `.rps-scene:not(.rps-pin>*,[data-auto],:has(>${PLAIN}))`;
const LEADING = `.rps-scene>.rps-clip:not(${PLAIN}~*)`;
const OWN_LAYER = '.rps-clip:not(.rps-scene .rps-scene *)';

const POSITIONS =
  '.rps-scene{position:relative;width:100%;min-width:0;aspect-ratio:16/9;isolation:isolate;--rps-under:-1;--rps-events:auto}' +
  '.rps-layer{position:absolute;inset:0;--rps-left:0px;--rps-top:0px;--rps-right:0px;--rps-bottom:0px;--rps-flow:initial;--rps-align-x:initial;--rps-align-y:initial}' +
  `:where(.rps-scene>${PLAIN}){isolation:isolate}`;

/** What cannot be positioned, and so would lie under the layers. Astro hands its children over in these. */
const BOXLESS = 'slot,astro-slot,astro-static-slot,astro-island,.contents';

/**
 * Plain children are positioned, so they are painted in order with the layers, and their menus stack as
 * they do anywhere else. A scene is a stacking context only where it has no such child, has one that is
 * bare text, or has a layer with a blend mode or a `z-index`.
 */
const STACKING =
  // A wrapper around layers must not become their containing block.
  `:where(.rps-scene>${PLAIN}:not(:has(${OWN_LAYER}))){position:relative;isolation:auto}` +
  // Bare text cannot be raised, so the layers that come before all content are lowered.
  // So is a clip that blends or fades, as a stacking context. Any other must not become one.
  `${LEADING}>*,${LEADING}:is(.rps-fades>*,[data-stacked]){z-index:var(--rps-under)}` +
  '.rps-scene:where(:has(>:not(.rps-clip,.rps-controls,.rps-spacer,style))' +
  `:not([data-text],:has(>:is([data-stacked],${BOXLESS})))){isolation:auto;--rps-under:auto}`;

const DEFAULTS =
  `${DEFAULTS_LAYER}{${POSITIONS}${STACKING}` +
  '.rps-scene:not([hidden]){display:flow-root}' +
  ':where(.rps-scene>:has(.rps-clip)){border-radius:inherit}}';

const WIDTH = 'var(--rps-left) + var(--rps-right)';
const HEIGHT = 'var(--rps-top) + var(--rps-bottom)';

const LAYOUT =
  '.rps-scene[data-paused]{--rps-play:paused}' +
  '.rps-pin,.rps-scene:not(.rps-pin>*){view-timeline:--rps;view-timeline-inset:var(--rps-pin-top) 0;--rps-pin-top:0px}' +
  ':is(.rps-pin,.rps-scene)[data-axis=x]{view-timeline-axis:x!important}' +
  '.rps-fill,.rps-camera,.rps-pane,.rps-mover{position:absolute;inset:0}' +
  `.rps-clip{${CLIP};perspective:inherit}` +
  // Where there are only layers, one clip serves them all, and every move costs less.
  `${ONLY_LAYERS}{overflow:clip}${ONLY_LAYERS}>.rps-clip{display:contents}` +
  // A scroll that is anchored to moving art is restored to the wrong place.
  '.rps-clip>*{overflow-anchor:none}' +
  '.rps-camera{perspective:inherit;transform-origin:var(--rps-focus)}' +
  `.rps-room{position:absolute;left:calc(-1*var(--rps-left));top:calc(-1*var(--rps-top));width:calc(100% + ${WIDTH});height:calc(100% + ${HEIGHT});object-position:var(--rps-focus)}` +
  `.rps-pane.rps-room{right:auto;direction:ltr;--rps-width:calc(100cqw + ${WIDTH});--rps-height:calc(100cqh + ${HEIGHT})}` +
  // All copies share one cell, and each is moved along from there. So the ring's own length is that of one.
  '.rps-room>.rps-mover{display:grid;grid-template-columns:max-content}' +
  '.rps-copy{position:relative;grid-area:1/1;display:flex;align-items:var(--rps-across);width:max-content}' +
  '.rps-copy>*{flex:none}' +
  // Resets such as Tailwind's limit the size of images.
  '.rps-layer .rps-art{display:block;flex:none;margin:0;padding:0;border:0;border-radius:0;max-width:none;max-height:none;-webkit-user-select:none}';

const READERS =
  // Printed with its colours: light text would vanish if the art behind it were dropped.
  // Chromium prints a blank page when a container is sized by the window, unless what is in it
  // depends on the window too. No table takes this spacing, as each has its own.
  '@media print{.rps-scene{-webkit-print-color-adjust:exact;print-color-adjust:exact;border-spacing:9vh}}' +
  '@media(forced-colors){.rps-layer[aria-hidden]{visibility:hidden}}';

export const SCENE_CSS = STILL_CSS + DEFAULTS + DEPTH_CSS + LAYOUT + READERS;

export const PAGE_CSS = `${DEFAULTS_LAYER}{.rps-scene.rps-page{position:fixed;inset:0;z-index:-1;height:100lvh;aspect-ratio:auto}}`;

/** For a ring of images. */
export const IMAGE_RING_CSS =
  // What lazy loading is to an image, this is to a background.
  '@media screen{.rps-lazy{content-visibility:auto}}' +
  // The one copy is there to load, to be measured and, if it has an `alt`, to be read out.
  '.rps-painted>.rps-copy{opacity:0}' +
  '@media(scripting){.rps-waits:not([data-ready]){visibility:var(--rps-still,hidden)}}';

/**
 * Only script can tell whether a scene cuts off a layer's text. Where that does not run, the box around
 * the layer, which has the scene's size, scrolls. The layer must be at rest, or its motion would overflow too.
 * A picture grows with the text, and containment keeps its room from being scrolled to.
 */
export const SCROLL_TALL_CSS =
  ':has(>.rps-layer .rps-scroll){display:block!important;overflow:hidden auto!important;scrollbar-width:none}' +
  '.rps-scroll.rps-backed{bottom:auto;contain:layout;min-height:100%;box-sizing:border-box}' +
  '.rps-scroll{align-content:safe var(--rps-align-y)}';

/** For a layer that holds the user's elements. */
export const CONTENT_CSS =
  `${DEFAULTS_LAYER}{.rps-content>*{pointer-events:var(--rps-events)}${TINT}{pointer-events:none}` +
  // Content over the layer's own picture, which is lowered under it and no further.
  '.rps-backed{isolation:isolate}}' +
  // With no `align` these variables are not set, which leaves normal flow.
  '.rps-content{display:var(--rps-flow);justify-items:var(--rps-align-x);text-align:var(--rps-align-x);align-content:var(--rps-align-y);align-items:var(--rps-align-y)}' +
  '.rps-pane:not(.rps-room),.rps-mover.rps-content{padding:inherit}' +
  // With no script, scroll keyframes on content rest, as they do on a `<Parallax>`. So does its depth under
  // "cover": at an end of the page a scene never comes to the middle, and only script can allow for that.
  '@media(scripting:none){[data-rps-scroll=cover].rps-scene .rps-sticky:has(.rps-scroll){position:static!important}' +
  `.rps-clip:has(.rps-content){--rps-unplayed:none}${SCROLL_TALL_CSS}}` +
  // A pause must not leave content faded out.
  '.rps-scene[data-paused] .rps-layer:not([aria-hidden]){--rps-stopped:none}' +
  `.rps-pane.rps-room .rps-content:dir(rtl){direction:rtl}${COVER_CSS}`;

/** With `height="auto"` and no plain children, repeating content gives the scene its height. `:where` forgives a browser that lacks `:has`. */
const STRIP =
  '.rps-scene[data-auto]:not([hidden],:where(:has(>:not(.rps-clip,.rps-controls,style))))';
export const autoHeightCss = (): string =>
  `${STRIP}{display:grid;grid-template-columns:100%}` +
  `${STRIP}>.rps-strip{position:relative;grid-area:1/1}` +
  `${STRIP}>.rps-strip :is(.rps-depth,.rps-layer,.rps-camera,.rps-pane,.rps-mover){position:relative;height:100%;box-sizing:border-box;--rps-height:auto}` +
  `${STRIP}>.rps-strip .rps-copy{top:0!important}` +
  `${STRIP}>.rps-strip .rps-layer{container-type:inline-size!important}`;
