import type { JSX } from 'preact';
import { FilePicker } from '../menu/filePicker.tsx';
import type { MapDesk } from './mapDesk.ts';

/** A button. The scene that is picked goes to the desk's `onStamp`. */
export function StampPicker({ desk }: { desk: Pick<MapDesk, 'readStamp'> }): JSX.Element {
  return (
    <FilePicker onFile={(file) => desk.readStamp(file)}>
      {(pick) => (
        <button type="button" class="card" onClick={pick}>
          From a .vox file…
        </button>
      )}
    </FilePicker>
  );
}
