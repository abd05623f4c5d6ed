import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from './icon.tsx';
import type { Screen } from './screen.ts';
import { useFileDrop } from './screens/fileDrop.ts';

export function Screens({ screen }: { screen: ReadonlySignal<Screen> }): JSX.Element {
  const { view, onFile } = screen.value;
  const dragging = useFileDrop((file) => screen.peek().onFile?.(file));
  return (
    <>
      {view}
      {dragging && onFile && (
        <div class="drop-veil">
          <Icon name="heightmap" />
          Drop it to open it
        </div>
      )}
    </>
  );
}
