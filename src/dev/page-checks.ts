/** The warnings about how a page has laid a scene out. Not in production builds. */
import { PROPERTIES } from '../model/properties.js';
import type { Track } from '../model/track.js';
import type { LayerRules } from '../model/layer-rules.js';
import type { SceneRules } from '../model/scene-rules.js';
import type { Timeline } from '../model/timeline.js';
import { show } from './prop-checks.js';
import { warn } from './warn.js';

function describe({ localName, id, classList }: Element): string {
  return `<${localName}${id ? ` id="${id}"` : classList[0] ? ` class="${classList.value}"` : ''}>`;
}

export function checkScenePlace(scene: HTMLElement, timeline?: Timeline): void {
  if (!scene.getClientRects().length) return;
  const style = getComputedStyle(scene);
  if (!style.getPropertyValue('--rps-events')) {
    warn(
      "<ParallaxScene> has its styles blocked. Pass the Content-Security-Policy's nonce as nonce.",
    );
  } else if (!scene.offsetWidth) {
    warn(
      `<ParallaxScene> has no width, because its parent ${describe(scene.parentElement!)} shrinks to fit its ` +
        'content. Give the parent or the scene a width such as "100%" or "100vw", or remove display: flex ' +
        'and place-items: center from the body.',
    );
  } else if (!scene.offsetHeight && !scene.matches('[data-auto]:not(:has(.rps-art))')) {
    // With `height="auto"` and no picture, its content may be on its way.
    warn('<ParallaxScene> has no height. Give it a height such as "100svh" or 400, or content.');
  }

  // Only a timeline with an anchor takes its progress from where the scene itself is.
  if (timeline?.anchor !== undefined && /sticky|fixed/.test(style.position)) {
    warn(
      `<ParallaxScene> has position: ${style.position}, so its scroll progress stands still. Remove ` +
        `that and use scroll="${style.position === 'sticky' ? 'pin' : 'page'}", or set scroll={false}.`,
    );
  }
}

export function checkGallery(scene: HTMLElement, isPinned: boolean): void {
  if (!isPinned) {
    warn(
      'pan is "content", but the scene has scrolled away by the time that the end arrives. Add scroll="pin".',
    );
  } else if (!scene.querySelector('.rps-layer')) {
    warn('pan is "content", but only layers move. Put the row inside a <Layer>.');
  }
}

/** A photo or a video that fills a moving layer gets no room as content. */
export function checkMediaChild(layer: HTMLElement, rules: LayerRules, scene: SceneRules): void {
  const media = layer.querySelector<HTMLElement>('.rps-content :is(img,video,canvas)');
  const whole = layer.closest<HTMLElement>('.rps-scene');
  if (!media || !whole?.offsetWidth || !rules.isSingle || !rules.isContent) return;
  const fills =
    media.offsetWidth >= whole.offsetWidth - 1 && media.offsetHeight >= whole.offsetHeight - 1;
  const { depth, x, y } = rules;
  const sways = (scene.sway.x && x.rate) || (scene.sway.y && y.rate);
  const { mode, anchor } = scene.timeline ?? {};
  const slides = anchor !== undefined && (mode === 'cover' ? depth : depth < 0 || depth > 1);
  if (fills && (sways || slides)) {
    warn(
      `<Layer> is filled by a <${media.localName}>, which will show a gap as it moves. Add cover.`,
    );
  }
}

export function warnOfImage(image: Element, src: string): void {
  const isLayer = image.closest('.rps-layer,.rps-background')?.matches('.rps-layer');
  const [component, props] = isLayer
    ? ['<Layer>', 'src or tiles']
    : ['<ParallaxBackground>', 'src'];
  warn(
    `${component} could not load the image ${show(src.replace(/#svgView.*/, ''))}. Check the URL in ${props}.`,
  );
}

export function checkRefPassed(root: unknown): void {
  if (root) return;
  warn(
    '<Parallax> as is a component that does not pass its ref on to an element, so script cannot play it. Pass the ref on, or wrap the component in <Parallax>.',
  );
}

/** The style sheet gives a box only to the usual inline tags. An image is inline too, but has a client width. */
export function checkHasBox(root: HTMLElement | null, tracks: readonly Track[] = []): void {
  const moves = tracks.some(({ property }) => PROPERTIES[property].transform);
  if (!moves || !root?.offsetWidth || root.clientWidth) return;
  if (getComputedStyle(root).display === 'inline')
    warn(
      `<Parallax> as="${root.localName}" is inline, so it cannot move. Give it display: inline-block.`,
    );
}
