/** Turns an element in 3D toward the pointer that is over it, or with tilt. */
import { type Axis, ZERO, type Vector, perAxis } from '../../model/vector.js';
import { type Cleanup, windowOf, combine, listen } from '../window/listen.js';
import { addTo, createFollower } from './follower.js';
import { project } from '../../model/lean.js';
import type { Subject } from '../subject.js';
import type { Watched } from '../window/store.js';
import { numberOr } from '../../model/values.js';
import { whileMoving, watchTiltOnDemand } from './inputs.js';

/** The least distance from which it is seen. A large one is seen from further away, or its near edge would loom. */
const NEAREST_EYE = 800;
const USUAL_GLARE = 0.35;

/** `amount` eases the perspective in, so that raised parts do not jump. */
type Pose = Record<Axis | 'amount', number>;
const FLAT: Pose = { ...ZERO, amount: 0 };

interface Piece {
  draw: (pose: Pose, turn: Vector, distance: number) => void;
  end: Cleanup;
}

/** A part with a `z`. `host` is the box of what leans, while that is flat. */
function raise(part: HTMLElement, host: DOMRect, scale: number): Piece {
  const box = part.getBoundingClientRect();
  const centre = {
    x: (box.left + box.right - host.left - host.right) / 2 / scale,
    y: (box.top + box.bottom - host.top - host.bottom) / 2 / scale,
  };
  const fills =
    part.matches('.rps-layer[aria-hidden]') &&
    box.width >= host.width - 1 &&
    box.height >= host.height - 1;
  const { set, end } = addTo(part, 'transform');
  function draw(_: Pose, turn: Vector, distance: number): void {
    const { x, y, ...drawn } = project(centre, +part.dataset.z! || 0, turn, distance);
    // Art that fills a scene grows enough to keep its edges out of view.
    const least = fills
      ? 1 + 2 * scale * Math.max(Math.abs(x) / box.width, Math.abs(y) / box.height)
      : 0;
    set(`translate(${x}px,${y}px) scale(${Math.max(drawn.scale, least)})`);
  }
  return { draw, end };
}

function addGlare(element: HTMLElement, strength: number): Piece {
  const [clip, light] = [0, 1].map(() => element.ownerDocument.createElement('span')) as [
    HTMLElement,
    HTMLElement,
  ];
  clip.dataset.glare = '';
  clip.style.cssText =
    'all:initial;position:absolute;inset:0;z-index:1;overflow:hidden;border-radius:inherit;pointer-events:none';
  light.style.cssText =
    'all:initial;position:absolute;inset:-50%;pointer-events:none;will-change:transform,opacity;background:radial-gradient(closest-side,#fff,#fff5 40%,#fff0)';
  clip.append(light);
  // Not first or last where that can be helped, as the site's styles may depend on which child is.
  element.insertBefore(clip, element.children.length > 1 ? element.lastElementChild : null);
  return {
    draw: ({ x, y, amount }) =>
      Object.assign(light.style, {
        opacity: amount * strength,
        transform: `translate(${x * 25}%,${y * 25}%)`,
      }),
    end: () => clip.remove(),
  };
}

/** Reports the pointer's place over the element's flat box. Its edge does not move as it leans, so it cannot flicker. */
function watchHover(
  element: HTMLElement,
  measure: () => DOMRect,
  onPose: (pose: Pose) => void,
): Cleanup {
  const view = windowOf(element);
  let box: DOMRect | undefined;
  let last: PointerEvent;
  let unfollow: Cleanup | undefined;

  function leave(): void {
    unfollow?.();
    unfollow = box = undefined;
    onPose(FLAT);
  }
  function move(event: PointerEvent): void {
    last = event;
    box ??= measure();
    const x = ((event.clientX - box.left) / box.width) * 2 - 1;
    const y = ((event.clientY - box.top) / box.height) * 2 - 1;
    if (Math.abs(x) <= 1 && Math.abs(y) <= 1) onPose({ x, y, amount: 1 });
    else leave();
  }
  function remeasure(): void {
    box = undefined;
    move(last);
  }
  function enter(event: PointerEvent): void {
    if (unfollow || event.pointerType === 'touch') return;
    unfollow = combine(
      listen(view, 'pointermove', move),
      listen(view, 'scroll', remeasure, true),
      listen(view.document.documentElement, 'pointerleave', leave),
    );
    move(event);
  }
  return combine(listen(element, 'pointermove', enter), leave);
}

export function start({ root, props }: Subject, store: Watched<Subject>): Cleanup {
  const element = root.current!;
  const lean = numberOr(props.lean, 0);
  const glare = props.glare === true ? USUAL_GLARE : numberOr(props.glare, 0);
  const transform = addTo(element, 'transform');
  let pieces: Piece[] | undefined;
  let eye = NEAREST_EYE;
  let drawn = '';

  function measureFlat(): DOMRect {
    if (drawn) transform.set('none');
    const box = element.getBoundingClientRect();
    if (drawn) transform.set(drawn);
    return box;
  }

  function findPieces(): Piece[] {
    const box = measureFlat();
    const { offsetWidth: width = box.width, offsetHeight: height = box.height } = element;
    eye = Math.max(NEAREST_EYE, 2 * Math.max(width, height));
    const parts = element.querySelectorAll<HTMLElement>(':is(.rps-parallax,.rps-layer)[data-z]');
    const raised = [...parts].map((part) => raise(part, box, box.width / width));
    return glare ? [...raised, addGlare(element, glare)] : raised;
  }

  function draw(pose: Pose): void {
    pieces ??= findPieces();
    const turn = perAxis((axis) => lean * pose[axis]);
    const distance = eye / Math.max(pose.amount, 1e-3);
    transform.set(
      (drawn = `perspective(${distance}px) rotateX(${-turn.y}deg) rotateY(${turn.x}deg)`),
    );
    for (const piece of pieces) piece.draw(pose, turn, distance);
  }

  /** With no transform left, its text is as sharp as any. */
  function rest(): void {
    transform.end();
    pieces?.forEach(({ end }) => end());
    pieces = undefined;
    drawn = '';
  }

  const follower = createFollower(windowOf(element), draw, rest);
  const tilted = ({ x, y }: Vector): void =>
    follower.aim({ x, y, amount: Math.min(1, 4 * Math.hypot(x, y)) });
  return combine(
    whileMoving(store, () =>
      combine(
        !!props.tilt && watchTiltOnDemand(tilted),
        watchHover(element, measureFlat, follower.aim),
      ),
    ),
    follower.stop,
  );
}
