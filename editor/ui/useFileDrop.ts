import { useState, type DragEvent } from 'react';
import { fromTransfer, type Entry } from '../import/gather.js';

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer.types.includes('Files');

/**
 * Takes files and folders that are dropped anywhere on an element, the preview's frame included. While they are
 * over it, a cover is shown that alone gets the events.
 */
export function useFileDrop(onFiles: (entries: Promise<Entry[]>) => void) {
  const [isOver, setOver] = useState(false);

  function accept(event: DragEvent) {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type !== 'drop');
    if (event.type === 'drop') onFiles(fromTransfer(event.dataTransfer));
  }

  return {
    isOver,
    targetProps: { onDragEnterCapture: accept, onDragOverCapture: accept, onDropCapture: accept },
    coverProps: { onDragLeave: () => setOver(false) },
  };
}
