import { useEffect, useRef } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { isSection } from '../../fields/scene-fields.js';
import { nameOf } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { elementOf } from './render-tag.js';
import { useBoxGestures, type Preview } from './useBoxGestures.js';

const GRIPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x || y);
const CURSORS = ['nesw', 'ns', 'nwse'];
/** Handles of a box that runs out of the picture wait at its edge, where they can be reached. */
const within = (length: number, limit: number) => Math.min(Math.max(length, 0), limit);

const KEYS =
  'Arrows move the layer, and resize it with Alt. Shift takes larger steps. Page Up and Page Down select.';

/** Lies over the preview, takes the pointer, and outlines the selected layer. */
export function EditSurface({ editor, ...preview }: Preview & { editor: Editor }) {
  const { page, scale } = preview;
  const { selected, scene } = editor;
  const gestures = useBoxGestures(editor, preview);
  const outline = useRef<HTMLDivElement>(null);

  // After every render, since any edit may have moved the layer.
  useEffect(() => {
    const box = outline.current;
    if (!box || !selected) return;
    let frame = 0;
    function follow() {
      const rect = elementOf(page, selected!.id)?.getBoundingClientRect();
      box!.hidden = !rect?.width || rect.bottom < 0 || rect.top > page.innerHeight;
      if (!rect) return;
      const [left, right] = [rect.left, rect.right].map((x) => within(x, page.innerWidth) * scale);
      const [top, bottom] = [rect.top, rect.bottom].map((y) => within(y, page.innerHeight) * scale);
      Object.assign(box!.style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${right! - left!}px`,
        height: `${bottom! - top!}px`,
      });
      if (selected!.props.loop) followSoon();
    }
    // Scroll animations move in the frame after the event.
    function followSoon() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(follow);
    }
    follow();
    followSoon();
    page.addEventListener('scroll', followSoon);
    return () => {
      cancelAnimationFrame(frame);
      page.removeEventListener('scroll', followSoon);
    };
  });

  return (
    <div
      className="pg-surface"
      role="application"
      aria-label="Picture"
      aria-description={KEYS}
      tabIndex={0}
      onWheel={({ deltaX, deltaY }) => page.scrollBy(deltaX || deltaY, deltaY)}
      {...gestures}
    >
      <VisuallyHidden aria-live="polite">
        {selected && `${nameOf(selected)} is selected.`}
      </VisuallyHidden>
      {selected && (
        <div ref={outline} className="pg-outline">
          {!isSection(scene.props) &&
            GRIPS.map(({ x, y }) => (
              <i
                key={`${x},${y}`}
                data-grip={`${x},${y}`}
                style={{
                  left: `${50 + 50 * x}%`,
                  top: `${50 + 50 * y}%`,
                  cursor: `${y ? CURSORS[x * y + 1] : 'ew'}-resize`,
                }}
              />
            ))}
        </div>
      )}
    </div>
  );
}
