import { watchFrames } from '../window/scheduler.js';
import { listen, combine, windowOf, type Cleanup } from '../window/listen.js';
import { AXES, perAxis, type Axis, type Vector } from '../../model/vector.js';
import { isStill } from '../../model/world.js';
import type { SceneStore } from '../subject.js';
import { stageOf } from '../stage/stage.js';

/** Pixels that a press may wander and still be a click. */
const CLICK_SLOP = 10;
/** Milliseconds of the latest movement that give a throw its speed. */
const THROW_WINDOW = 100;
/** Milliseconds in which a throw slows to 1/e of its speed, and the px/ms at which it ends. */
const FRICTION_TIME = 325;
const SLOWEST = 0.005;
const KEY_STEP = 80;
const KEYS: Record<string, Partial<Vector>> = {
  ArrowLeft: { x: 1 },
  ArrowRight: { x: -1 },
  ArrowUp: { y: 1 },
  ArrowDown: { y: -1 },
};
const TEXT_FIELDS = 'input,textarea,select,[contenteditable]';

/** Lets a mouse, a finger or the arrow keys move the camera along some axes, with momentum. */
export function dragCamera(store: SceneStore, axes: readonly Axis[]): Cleanup {
  const stage = stageOf(store);
  const { world } = stage;
  const scene = stage.element!;
  const view = windowOf(scene);
  let endGesture: Cleanup | undefined;

  /** The picture goes with the hand, so the camera goes against it. */
  const moveBy = (step: Partial<Vector>): void =>
    stage.push(() => {
      world.camera.followed = undefined;
      for (const axis of axes) world.camera[axis] -= step[axis] ?? 0;
    });
  const hold = (dragged: boolean): void => stage.change(() => (world.dragged = dragged));

  function coast(speed: Vector): Cleanup {
    const start = view.performance.now();
    const fastest = Math.max(...axes.map((axis) => Math.abs(speed[axis])));
    let left = 1;
    const end = watchFrames(view, (now) => {
      const next = Math.exp(Math.min(start - now, 0) / FRICTION_TIME);
      if (world.paused || isStill(world) || fastest * left < SLOWEST) end();
      else moveBy(perAxis((axis) => speed[axis] * FRICTION_TIME * (left - next)));
      left = next;
    });
    return end;
  }

  function swallowClick(): void {
    function swallow(event: Event): void {
      event.preventDefault();
      event.stopPropagation();
    }
    view.addEventListener('click', swallow, true);
    view.setTimeout(() => view.removeEventListener('click', swallow, true));
  }

  function press(down: PointerEvent): void {
    if (!down.isPrimary || down.button || (down.target as Element).closest(TEXT_FIELDS)) return;
    endGesture?.();
    // Under a scaled ancestor, the scene's pixels are not the screen's.
    const scale = scene.getBoundingClientRect().width / scene.offsetWidth;
    const pointOf = (event: PointerEvent): Vector & { time: number } => {
      return { x: event.clientX / scale, y: event.clientY / scale, time: event.timeStamp };
    };
    let trail = [pointOf(down)];
    let last = trail[0]!;
    let isDragging = false;

    function move(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      // The release was missed.
      if (!event.buttons) return endGesture?.();
      const point = pointOf(event);
      trail = [...trail.filter(({ time }) => point.time - time < THROW_WINDOW), point];
      if (!isDragging) {
        if (axes.every((axis) => Math.abs(point[axis] - last[axis]) * scale <= CLICK_SLOP)) return;
        isDragging = true;
        // Not before, as it would take the click from what was pressed. An event made by script has no pointer.
        if (event.isTrusted) scene.setPointerCapture(event.pointerId);
      }
      view.getSelection()?.removeAllRanges();
      moveBy(perAxis((axis) => point[axis] - last[axis]));
      last = point;
    }

    function release(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      endGesture?.();
      if (!isDragging || event.type !== 'pointerup') return;
      swallowClick();
      const first = trail.find(({ time }) => event.timeStamp - time < THROW_WINDOW) ?? last;
      const time = Math.max(event.timeStamp - first.time, 1);
      endGesture = coast(perAxis((axis) => (last[axis] - first[axis]) / time));
    }

    hold(true);
    endGesture = combine(
      listen(view, 'pointermove', move, true),
      listen(view, 'pointerup', release, true),
      listen(view, 'pointercancel', release, true),
      () => hold(false),
    );
  }

  function pressKey(event: KeyboardEvent): void {
    const step = KEYS[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (isShortcut || event.target !== scene || !step || !axes.some((axis) => step[axis])) return;
    event.preventDefault();
    moveBy(perAxis((axis) => (step[axis] ?? 0) * KEY_STEP));
  }

  // The browser's own drag of a link or an image would end the gesture.
  const refuse = (event: Event): void => event.preventDefault();
  const { touchAction, cursor } = scene.style;
  const free = AXES.filter((axis) => !axes.includes(axis)).map((axis) => `pan-${axis} `);
  Object.assign(scene.style, { touchAction: `${free.join('')}pinch-zoom`, cursor: 'grab' });
  scene.addEventListener('dragstart', refuse);
  scene.addEventListener('keydown', pressKey);
  return combine(listen(scene, 'pointerdown', press), () => {
    endGesture?.();
    scene.removeEventListener('dragstart', refuse);
    scene.removeEventListener('keydown', pressKey);
    Object.assign(scene.style, { touchAction, cursor });
  });
}
