import { REDUCED_MOTION_QUERY } from '../../browser/reduced-motion.js';
import { REACH } from '../layer/scroll-depth.js';

/**
 * Defaults that a site may override. `base` is the cascade layer that Tailwind puts below its
 * utilities, and any style outside a layer wins over it too.
 */
const DEFAULTS =
  '@layer base{' +
  // Only WebKit knows `intrinsic`, and only WebKit needs it for content to outgrow a clipped 16:9.
  '.rps-scene{position:relative;width:100%;min-width:0;min-height:intrinsic;aspect-ratio:16/9;overflow:clip;isolation:isolate}' +
  '.rps-scene:not([hidden]){display:flow-root}' +
  // Plain children paint in order with the layers, without becoming a wrapped layer's containing block.
  ':where(.rps-scene>:not(.rps-layer)){isolation:isolate}' +
  // Bare text cannot be raised, so the layers that come before all content are lowered.
  '.rps-scene>.rps-layer:not(:not(.rps-layer,style)~*){z-index:-1}' +
  // A browser that anchored the scroll to a moving layer would restore it to the wrong place.
  '.rps-layer{position:absolute;inset:0;pointer-events:none;overflow-anchor:none}' +
  '.rps-content>*{pointer-events:auto}' +
  '}';

const LAYOUT =
  '.rps-frame,.rps-track,.rps-fill{position:absolute;inset:0}' +
  '.rps-frame{container-type:size;direction:ltr}' +
  '.rps-frame .rps-content:dir(rtl){direction:rtl}' +
  '.rps-copy{position:relative;display:flex;width:max-content}' +
  '.rps-copy>*{flex:none}' +
  // Resets such as Tailwind's limit the size of images.
  '.rps-layer .rps-art{display:block;max-width:none;max-height:none;margin:0;padding:0;border:0;border-radius:0;user-select:none}';

/**
 * A layer names its animations as `var(--rps-move, name)`, so the scene can switch them all off:
 * where there are no view timelines, where script takes over, and for reduced motion.
 */
const SCROLL =
  '.rps-scene{view-timeline:--rps;view-timeline-inset:0;--rps-move:none;--rps-fade:none}' +
  '@supports(view-timeline:--a){@media screen{.rps-scene:where(:not([data-scripted])){--rps-move:initial;--rps-fade:initial}}}' +
  '.rps-scene[data-reduced=always]{--rps-move:none}' +
  `@media ${REDUCED_MOTION_QUERY}{.rps-scene[data-reduced=user]{--rps-move:none}}` +
  '.rps-scrolls{animation:1ms linear both;animation-timeline:--rps}' +
  // Tools such as Storybook freeze every animation at its end, which is far out of the scene.
  '.rps-scrolls{animation-direction:normal!important;animation-play-state:running!important}' +
  '@keyframes rps-shift{from{translate:0 var(--rps-from)}to{translate:0 var(--rps-to)}}' +
  `@keyframes rps-sink{from{translate:0}to{translate:0 ${REACH}px}}` +
  '@keyframes rps-lift{from{transform:translateY(var(--rps-lift))}to{transform:none}}' +
  '@keyframes rps-opacity{to{opacity:var(--rps-opacity)}}' +
  '@keyframes rps-scale{to{scale:var(--rps-scale)}}';

const READERS =
  // Printed as it is seen: light text would vanish if the art behind it were dropped.
  '@media print{.rps-scene{print-color-adjust:exact}.rps-scrolls{translate:none!important}.rps-scrolls:not([aria-hidden]){opacity:1!important}}' +
  '@media(forced-colors:active){.rps-layer[aria-hidden]{visibility:hidden}}';

export const STYLESHEET = DEFAULTS + LAYOUT + SCROLL + READERS;
