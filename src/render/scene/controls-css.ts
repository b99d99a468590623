import { DEFAULTS_LAYER } from '../css.js';
import { type Stillness, REDUCED_MOTION_QUERY } from '../../model/still.js';

/** The look is on the bar and in a cascade layer, so that any class on `<SceneControls>` restyles it. */
export const CONTROLS_CSS =
  `${DEFAULTS_LAYER}{` +
  // Left to right, but starting at its right edge, so that a button added is no layout shift.
  '.rps-controls{width:fit-content;direction:rtl;flex-direction:row-reverse;gap:2px;padding:0;border:0;border-radius:22px;box-shadow:inset 0 0 0 1px #fff4;' +
  'background:#10121cb3;color:#fff}' +
  '.rps-controls:not([hidden]){display:flex}' +
  '.rps-controls[data-corner]{position:absolute;inset:auto 16px 16px auto;z-index:1;overflow:visible}.rps-controls[data-corner][popover]{position:fixed}' +
  '.rps-controls>button{display:grid;place-items:center;min-width:44px;height:44px;margin:0;padding:0 14px;border:0;border-radius:inherit;' +
  'background:none;color:inherit;font:500 14px system-ui,sans-serif;cursor:pointer;pointer-events:auto}}';

const idle = (still: Stillness): string =>
  `:root:not(:has([data-rps-still=never])) [data-rps-idle=${still}]{display:none!important}`;

/** Hides the page's switch where motion is reduced already, and nothing has opted out of that, or where no script could work it. */
export const IDLE_SWITCH_CSS = /* @__PURE__ */ (() =>
  `${idle('always')}@media${REDUCED_MOTION_QUERY}{${idle('user')}}@media(scripting:none){[data-rps-idle]{display:none!important}}`)();
