import { useEffect, useEffectEvent } from 'react';
import { fromPicker, fromTransfer } from '../import/gather.js';
import { SVG_TYPE } from '../import/svg-document.js';
import type { Editor } from './useEditor.js';
import type { Importer } from './useImport.js';

const isTextField = ({ target }: Event) =>
  (target as Element).matches?.('input[type=text], textarea');

/** Storybook takes Alt with an arrow to mean another story, and the browser another page. */
function keepAltArrows(event: KeyboardEvent) {
  if (!event.altKey || !event.key.startsWith('Arrow')) return;
  event.stopPropagation();
  // In text on a Mac it moves by a word.
  if (!isTextField(event)) event.preventDefault();
}

/** The keys that work wherever the focus is, in the editor or its preview, and the bounds of a step of undo. */
export function useShortcuts(editor: Editor, importer: Importer, preview?: Window) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // A held key is one gesture, and so is a word that is being typed.
    const isTyping = isTextField(event) && /^(\S|Backspace|Delete|Shift)$/.test(event.key);
    if (!event.repeat && !isTyping) editor.endStep();

    const hasOwnEscape = (event.target as Element).closest?.('[data-draft], .pg-popover');
    // An offer cannot be had again, so it waits for its button.
    if (event.key === 'Escape' && !hasOwnEscape && !editor.notices.notice?.action)
      editor.notices.warn();

    // A layout with no Latin letters goes by the key's place.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code?.slice(3).toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (letter !== 'z' && letter !== 'y'))
      return;
    // Text that has not been entered yet is the browser's to undo.
    if ((event.target as Element).matches?.('[data-draft]')) return;
    event.preventDefault();
    if (letter === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const data = event.clipboardData!;
    const text = data.getData('text/plain');
    // Drawing programs copy vector art as text.
    const isDrawing = !isTextField(event) && /^\s*<(\?xml|svg|!--|!DOCTYPE svg)/.test(text);
    if (!isDrawing && !data.files.length) return;
    event.preventDefault();
    void importer.addFiles(
      isDrawing
        ? fromPicker([new File([text], 'Pasted.svg', { type: SVG_TYPE })])
        : fromTransfer(data),
    );
  });

  const onGesture = useEffectEvent(editor.endStep);

  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    for (const view of preview ? [window, preview] : [window]) {
      view.addEventListener('keydown', (event) => onKeyDown(event), options);
      view.document.addEventListener('keydown', keepAltArrows, { signal: controller.signal });
      view.addEventListener('paste', (event) => onPaste(event), options);
      view.addEventListener('pointerdown', () => onGesture(), options);
    }
    return () => controller.abort();
  }, [preview]);
}
