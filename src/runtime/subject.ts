/** What the components tell their features after each commit. */
import type { Tile } from '../model/content.js';
import type { Effect } from '../model/effects.js';
import type { LayerRules } from '../model/layer-rules.js';
import type { LayerTracks } from '../model/layer-tracks.js';
import type { RingPlan, RingProps, RingShape } from '../model/ring-plan.js';
import type { SceneRules } from '../model/scene-rules.js';
import type { Stillness, Arrival } from '../model/still.js';
import type { Timeline } from '../model/timeline.js';
import type { RingMeasurement } from './ring/measure.js';
import type { Cleanup } from './window/listen.js';
import type { Store, Watched } from './window/store.js';

export interface ElementRef {
  readonly current: HTMLElement | null;
}

/** A scene, a layer, a `<Parallax>` or a background. */
export interface Subject {
  /** The element whose place in the view gives the progress. For a layer it is the scene. */
  root: ElementRef;
  /** A layer's own root element. */
  box?: ElementRef;
  /** The effects of its elements, whose classes are `rps-` and these names. With no `keyframes`, layout plays them. */
  parts: Record<string, { effects?: Effect[]; keyframes?: string[] }>;
  props: { className?: string; style?: { top?: unknown; animation?: unknown } } & Partial<
    Record<
      | 'onProgress'
      | 'pointer'
      | 'tilt'
      | 'sway'
      | 'lean'
      | 'glare'
      | 'timeline'
      | 'scrub'
      | 'frames'
      | 'top'
      | 'height'
      | 'hidden',
      unknown
    >
  >;
  timeline?: Timeline;
  still: Stillness;
  /** Only a layer says whether it holds content. */
  isReadable?: boolean;
  /** For a scene or a layer. */
  scene?: SceneStore;
  /** Only a scene has a pause of its own. */
  paused?: boolean;
  /** It is mounted, in a page that can move. */
  isMounted?: boolean;
  /** Puts it in the still state, as script that it needs did not load. */
  fail: () => void;

  // What features have found out, with `report`.
  /** Something around it scrolls, clips, sticks or moves, or the page may end inside its range. */
  needsHostCheck?: boolean;
  /** The browser would play it wrongly by itself. */
  isMisled?: boolean;
  /** The site's own CSS gives it an `animation`. */
  hasOwnAnimation?: boolean;
  hasVideo?: boolean;
  /** What the reader first did that may ask for something in it, such as a press of Tab. */
  firstUse?: { type: string; key?: string; scrollY: number; hash: string };
  /** Those of a staggered element. */
  children?: HTMLElement[];
}

export interface SceneSubject extends Subject {
  /** Hooks and layers reach the scene through this. */
  scene: SceneStore;
  rules: SceneRules;
  isPinned: boolean;
  nonce?: string;
  /** The pan that its content needs. */
  travel: number;
  setTravel: (travel: number) => void;
  /** A canvas needs frames for steady motion and tracks too, which the DOM hands over to the compositor. */
  isCanvas?: boolean;
}

export type SceneState = Omit<SceneSubject, 'scene' | 'parts'>;
export type SceneStore = Watched<SceneState>;

export interface LayerSubject extends Subject {
  box: ElementRef;
  scene: SceneStore;
  props: Subject['props'] &
    RingProps & {
      art: { tiles: readonly Tile[] };
      hidden?: boolean;
      breakpoints?: object;
      sizes?: string;
      repeat?: unknown;
      boost?: number | { factor?: number; reverse?: boolean };
      pixelated?: boolean;
      pauseOnHover?: boolean;
      onTileChange?: (index: number) => void;
    };
  rules: LayerRules;
  tracks: LayerTracks;
  isReadable: boolean;
  isMoved: boolean;
  /** The motion that brings its content into view, if any does. */
  arrival?: Arrival;
  /** For a ring: how it is built, whether it was drawn as one copy, and what it must draw next. */
  plan?: RingPlan;
  isSingle?: boolean;
  shape: Store<RingShape>;
  /** Something in its content has been seen to reach past its top or bottom. */
  mayBeTall?: boolean;
  /** The measures of a ring that is better drawn as a pattern than as elements. */
  pattern?: RingMeasurement;
}

/** What joins each camera to a scene. A scene knows only this, so the camera's code is optional. */
export const sceneCameras = /* @__PURE__ */ new WeakMap<object, (scene: SceneStore) => Cleanup>();
