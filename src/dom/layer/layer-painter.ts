import { stopAll, type Stop } from '../../browser/listen.js';
import { layoutLength } from '../../browser/size.js';
import { watchWithin } from '../../browser/visibility.js';
import type { Body } from '../../core/body.js';
import { checkMediaChild } from '../../dev/page-checks.js';
import type { Stage } from '../../engine/stage.js';
import { animatedIn } from '../motion/look.js';
import { createScriptPlayer } from '../motion/script-player.js';
import type { LayerLooks } from './layer-looks.js';

const watchCloseness = /* @__PURE__ */ watchWithin('20%');

/** Lazy loading goes by what is in view, and would leave a ring's next tiles blank as they enter. */
export function loadAhead(layer: HTMLElement): void {
  const images = layer.querySelectorAll<HTMLImageElement>(
    ':is(.rps-art,.rps-frame.rps-room img,.rps-cover img)[loading=lazy]',
  );
  if (!images.length || getComputedStyle(layer).display === 'none') return;
  for (const image of images) image.loading = 'eager';
}

/** Measures a layer's box, and plays its tracks wherever CSS cannot. */
export function paintLayer(
  root: HTMLElement,
  stage: Stage,
  body: Body,
  looks: LayerLooks,
  { isReadable, hasClass }: { isReadable: boolean; hasClass: boolean },
): Stop {
  const outer = root.parentElement!;
  const [ofRoot, ...others] = [
    createScriptPlayer(root, looks.root),
    createScriptPlayer(outer, looks.outer),
    createScriptPlayer(root.firstElementChild as HTMLElement, looks.frame),
  ];
  const usesOuter = !!looks.outer.style;
  const scrolls = animatedIn(looks.root).some(({ lead }) => !lead.loop);
  /** The root has a CSS animation of its own, so script plays its tracks. Undefined until that is known. */
  let isTaken: boolean | undefined =
    scrolls && (hasClass || !!root.style.animationName) ? undefined : false;
  let blend: object | undefined;

  function measure(): void {
    if (!root.offsetParent) return;
    body.x.start = layoutLength(root, 'left');
    body.y.start = layoutLength(root, 'top');
    body.x.size = layoutLength(root, 'width');
    body.y.size = layoutLength(root, 'height');
    if (usesOuter && hasClass) {
      // Inside the outer element, a class's blending and order would reach no other layer.
      const { zIndex, mixBlendMode } = getComputedStyle(root);
      blend = { zIndex: zIndex === '-1' ? '' : zIndex, mixBlendMode };
    }
    if (process.env.NODE_ENV !== 'production') checkMediaChild(root, body.rules, stage.world.rules);
  }

  function draw(): void {
    if (blend) Object.assign(outer.style, blend);
    blend = undefined;
  }

  // From far away the browser must find content where it will be, not where depth has taken it.
  const deep = usesOuter ? outer : root;
  const returns = isReadable && looks.tracks.camera.some(({ range }) => range);
  return stopAll(
    stage.addPainter({
      measure,
      draw,
      needsPlace: () => !!isTaken,
      seek(playhead) {
        if (isTaken === undefined) {
          const wasScripted = root.hasAttribute('data-scripted');
          root.toggleAttribute('data-scripted', true);
          isTaken = getComputedStyle(root).animationName !== 'none';
          root.toggleAttribute('data-scripted', wasScripted);
        }
        ofRoot!.seek(playhead, playhead.isScripted || isTaken);
        for (const player of others) player.seek(playhead);
      },
    }),
    stage.watchSize(root),
    stage.isNear.subscribe(() => stage.isNear.get() && loadAhead(root)),
    returns &&
      watchCloseness(root.closest('.rps-scene')!, (isClose) =>
        deep.toggleAttribute('data-away', !isClose),
      ),
    () => deep.removeAttribute('data-away'),
    ofRoot!.stop,
    ...others.map(({ stop }) => stop),
  );
}
