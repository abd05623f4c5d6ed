import type { ReadonlySignal } from '@preact/signals';
import type { Clip } from '../../editor/clip.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { Exporter } from './exportDialog.tsx';

export type MapSaveState = 'saving' | 'saved' | 'full' | 'denied' | 'failed';

export interface MapSaving {
  readonly state: ReadonlySignal<MapSaveState>;
  /** Once another tab has changed the map too: the name of the copy that this tab has saved to since. */
  readonly forkedAs: ReadonlySignal<string | null>;
  /** Writes what is unsaved at once. Settles when that has committed or failed. */
  flush(): Promise<void>;
  acknowledgeFork(): void;
}

/** What the library gives the editor along with a map. */
export interface MapDesk {
  /** As it was opened. */
  readonly map: BattleMap;
  readonly saving: MapSaving;
  readonly exportAs: Exporter;
  /** Aborted when the page goes on to something else for good. */
  readonly closed: AbortSignal;
  /** After each stroke, undo or setting. `toMap` is called later, when it is time to save. */
  changed(toMap: () => BattleMap): void;
  /** These two save first. */
  showLibrary(): void;
  showTitle(): void;
  /** For a file that is dropped on the editor. */
  onFile(file: File): void;
  /** Shows the file being read, or why it can't be a stamp. */
  readStamp(file: File): void;
  /** The editor's to set: it takes a .vox scene that was picked or dropped. */
  onStamp?(clip: Clip): void;
}
