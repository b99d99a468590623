import { REDUCED_MOTION_QUERY } from '../../browser/media-query.js';
import { COVER_CSS, COVER_DEFAULTS } from '../content/cover-css.js';
import { DEFAULTS_LAYER } from '../motion/useStyleSheet.js';

/*
 * A layer is .rps-clip > .rps-outer > .rps-layer > .rps-frame > .rps-track. The clip is the scene's
 * box. The outer element and the frame have no box unless the layer needs them.
 */

const PLAIN = ':not(.rps-clip,style)';
const LEADING = `.rps-scene:not([data-open])>.rps-clip:not(${PLAIN}~*)`;

const POSITIONS =
  '.rps-scene{position:relative;width:100%;min-width:0;aspect-ratio:16/9}' +
  '.rps-layer{position:absolute;inset:0;--rps-left:0px;--rps-top:0px;--rps-right:0px;--rps-bottom:0px}';

/** Defaults that a site may override. Any style outside a cascade layer wins over them too. */
const DEFAULTS =
  `${DEFAULTS_LAYER}{${POSITIONS}` +
  '.rps-scene:not([hidden]){display:flow-root}' +
  '.rps-page{position:fixed;top:0;left:0;z-index:-1;height:100lvh;aspect-ratio:auto}' +
  // Plain children paint in order with the layers, without becoming the containing block of what is in them.
  `.rps-scene:not([data-open]),:where(.rps-scene:not([data-open])>${PLAIN}){isolation:isolate}` +
  // Bare text cannot be raised, so the layers that come before all content are lowered.
  `${LEADING}>*,${LEADING}>*>*{z-index:-1}` +
  `:where(.rps-scene[data-open]>${PLAIN}){position:relative}` +
  ':where(.rps-scene>:has(.rps-clip)){border-radius:inherit}' +
  '.rps-content>*{pointer-events:var(--rps-events)}' +
  `${COVER_DEFAULTS}}`;

const withRoom = (size: string, before: string, after: string): string =>
  `calc(${size} + var(--rps-${before}) + var(--rps-${after}))`;

const LAYOUT =
  '.rps-scene{--rps-events:auto}' +
  '.rps-pin,.rps-scene:not(.rps-pin>*){view-timeline:--rps;view-timeline-inset:0}' +
  ':is(.rps-pin,.rps-scene)[data-axis=x]{view-timeline-axis:x!important}' +
  '.rps-clip,.rps-outer,.rps-frame,.rps-track,.rps-fill{position:absolute;inset:0}' +
  // A browser that anchored the scroll to a moving layer would restore it to the wrong place.
  '.rps-clip{margin:0!important;overflow:hidden;overflow:clip;border-radius:inherit;perspective:inherit;pointer-events:none;overflow-anchor:none}' +
  '.rps-outer,.rps-frame,.rps-items{display:contents}' +
  // It takes no clicks itself, and only passes on whether its layer does.
  '.rps-content>.rps-items{pointer-events:none}' +
  '.rps-outer{perspective:inherit}' +
  `.rps-room{position:absolute;left:calc(-1*var(--rps-left));top:calc(-1*var(--rps-top));width:${withRoom('100%', 'left', 'right')};height:${withRoom('100%', 'top', 'bottom')}}` +
  `.rps-frame.rps-room{display:block;direction:ltr;--rps-width:${withRoom('100cqw', 'left', 'right')};--rps-height:${withRoom('100cqh', 'top', 'bottom')}}` +
  '.rps-frame.rps-room .rps-content:dir(rtl){direction:rtl}' +
  '.rps-room>.rps-track{display:grid;grid-auto-flow:column;grid-auto-columns:max-content}' +
  '.rps-copy{position:relative;display:flex;width:max-content}' +
  '.rps-copy>*,.rps-copy>picture>*{flex:none}' +
  // Resets such as Tailwind's limit the size of images.
  '.rps-layer .rps-art{display:block;max-width:none;max-height:none;margin:0;padding:0;border:0;border-radius:0;user-select:none}' +
  COVER_CSS +
  // What lazy loading is to an image, this is to a background.
  '.rps-scene:not([data-lazy=loaded]) .rps-lazy{content-visibility:auto}' +
  // With `auto` the browser watches each of them in every frame, where script watches only the scene.
  '@media screen{.rps-scene[data-lazy=far] [aria-hidden]>.rps-lazy{content-visibility:hidden}}' +
  '.rps-scene:is([data-paused],[data-still]) .rps-loops{--rps-play:paused}' +
  '.rps-layer[data-away],.rps-outer[data-away],.rps-layer .rps-scrollable{translate:none!important}';

/** With `height="auto"` and no plain children, repeating content gives the scene its height. */
const STRIP = '.rps-scene[data-auto]:not([hidden],:has(>:not(.rps-clip,.rps-controls,style)))';
export const AUTO_HEIGHT_CSS =
  `${STRIP}{display:grid;grid-template-columns:100%}` +
  `${STRIP}>.rps-strip{position:relative;grid-area:1/1}` +
  `${STRIP}>.rps-strip :is(.rps-outer,.rps-layer,.rps-frame,.rps-track){position:relative;height:100%;--rps-height:auto}` +
  `${STRIP}>.rps-strip .rps-copy{top:0!important}` +
  `${STRIP}>.rps-strip .rps-layer{container-type:inline-size!important}`;

const READERS =
  // Content that would have slid into view can be scrolled to.
  '[data-reduced=always] .rps-slides{overflow:auto}' +
  `@media ${REDUCED_MOTION_QUERY}{[data-reduced=user] .rps-slides{overflow:auto}}` +
  // Printed with its colours: light text would vanish if the art behind it were dropped.
  '@media print{.rps-scene{print-color-adjust:exact}' +
  '.rps-track,.rps-carrier{transform:none!important;translate:none!important;clip-path:none!important}}' +
  '@media(forced-colors:active){.rps-layer[aria-hidden]{visibility:hidden}}';

/** A browser with no `overflow: clip` may lack cascade layers and container units too. It gets a still picture. */
const OLD_BROWSERS =
  `@supports not (overflow:clip){${POSITIONS}.rps-scene{isolation:isolate}.rps-scene[style*=svh]{height:100vh}` +
  `.rps-scene>${PLAIN}{isolation:isolate}.rps-content>*{pointer-events:auto}${COVER_DEFAULTS}` +
  '.rps-frame.rps-room{overflow:hidden}.rps-track{grid-auto-rows:100%}.rps-copy>.rps-art{width:auto!important;height:100%!important}}';

export const STYLESHEET = DEFAULTS + LAYOUT + READERS + OLD_BROWSERS;

export const PIN_CSS =
  `${DEFAULTS_LAYER}{` +
  '.rps-pin>.rps-scene{position:sticky;top:0;height:100svh;aspect-ratio:auto}' +
  '.rps-pin[data-axis=x]>.rps-scene{inset-inline-start:0;flex:none;width:100vw}' +
  '}' +
  '.rps-pin{width:100%}' +
  '.rps-pin::after{content:"";display:block;height:var(--rps-distance)}' +
  '.rps-pin[data-axis=x]{display:flex;flex:none;width:max-content}' +
  '.rps-pin[data-axis=x]::after{width:var(--rps-distance);height:auto}' +
  // The chapters of a story follow each other.
  '@media print{.rps-pin::after{content:none}.rps-pin>.rps-scene{position:relative;height:auto!important;min-height:50vh!important}' +
  '.rps-pin .rps-chapter,.rps-pin .rps-chapter :is(.rps-outer,.rps-layer,.rps-frame,.rps-track,.rps-fill){position:relative;inset:auto!important}}';
