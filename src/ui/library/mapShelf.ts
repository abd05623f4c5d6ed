import type { ReadonlySignal } from '@preact/signals';
import type { MapId } from '../../content/maps.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { Exporter } from './exportDialog.tsx';
import type { MapSaving } from './mapDesk.ts';

/** A map whose latest changes could not be written, and are only in this tab. */
export interface UnsavedMap extends MapSaving {
  toMap(): BattleMap;
}

/** What the library's screen asks of the game. */
export interface MapShelf {
  readonly unsaved: ReadonlySignal<readonly UnsavedMap[]>;
  readonly exportAs: Exporter;
  newMap(): void;
  openFile(file: File): void;
  edit(id: string): void;
  editUnsaved(map: UnsavedMap): void;
  editShipped(id: MapId): void;
  play(id: string): void;
}
