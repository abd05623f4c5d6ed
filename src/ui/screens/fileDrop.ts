import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes files dropped anywhere, which the browser would open in place of the game. True while one is held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onOver = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(event.dataTransfer?.types.includes('Files') ?? false);
    };
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(false);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    };
    window.addEventListener('dragover', onOver, { signal });
    window.addEventListener('dragleave', (event) => event.relatedTarget ?? setDragging(false), { signal });
    window.addEventListener('drop', onDrop, { signal });
    return () => listening.abort();
  }, [onFile]);
  return dragging;
}
