import { useState, type DragEvent } from 'react';

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer.types.includes('Files');

/**
 * Takes files that are dropped anywhere on an element, the preview's frame included. While they are
 * over it, a cover is shown that alone gets the events.
 */
export function useFileDrop(onFiles: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);

  function accept(event: DragEvent) {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type !== 'drop');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return {
    isOver,
    targetProps: { onDragEnterCapture: accept, onDragOverCapture: accept, onDropCapture: accept },
    coverProps: { onDragLeave: () => setOver(false) },
  };
}
