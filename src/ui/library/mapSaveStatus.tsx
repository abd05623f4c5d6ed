import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../icon.tsx';
import { IconButton, MenuButton } from '../menu/menuButton.tsx';
import { SaveMark } from '../tournament/saveStatus.tsx';
import { ExportDialog } from './exportDialog.tsx';
import type { MapDesk, MapSaveState } from './mapDesk.ts';
import type { MapShelf, UnsavedMap } from './mapShelf.ts';

const SAVE_FAULTS: Partial<Record<MapSaveState, string>> = {
  full: 'there is no room left in this browser’s storage',
  denied: 'this browser won’t store it',
  failed: 'the part of the game that saves has failed',
};

interface Props {
  readonly desk: Pick<MapDesk, 'saving'>;
}

/** `isBusy` with work that the autosave has yet to hear of. */
export function MapSaveMark({ desk, isBusy }: Props & { readonly isBusy: boolean }): JSX.Element {
  const state = desk.saving.state.value;
  return <SaveMark state={isBusy && state === 'saved' ? 'saving' : state} />;
}

/** Nothing, while all is well. */
export function MapSaveNotice({ desk: { saving } }: Props): JSX.Element | null {
  const [fault, copy] = [SAVE_FAULTS[saving.state.value], saving.forkedAs.value];
  if (!fault && !copy) return null;
  return (
    <p class="notice save-notice" role="alert">
      <Icon name="warning" />
      {fault ? (
        <>
          <span>Not saved: {fault}. Your work stays in this tab, and you can export it.</span>
          <button type="button" class="button" onClick={() => saving.flush()}>
            Try again
          </button>
        </>
      ) : (
        <>
          <span>This map was changed in another tab too. Both are kept: this one is now “{copy}”.</span>
          <IconButton icon="close" label="Dismiss" onPress={() => saving.acknowledgeFork()} />
        </>
      )}
    </p>
  );
}

/** On the library's screen, for a map that was left before it could be saved. */
export function UnsavedNotice({ map, shelf }: { map: UnsavedMap; shelf: MapShelf }): JSX.Element {
  const [isExporting, setExporting] = useState(false);
  return (
    <div class="notice save-notice" role="alert">
      <Icon name="warning" />
      <span>
        “{map.toMap().name}” is not saved: {SAVE_FAULTS[map.state.value]}. It lasts until this tab is closed.
      </span>
      <MenuButton icon="pencil" onPress={() => shelf.editUnsaved(map)}>
        Edit
      </MenuButton>
      <MenuButton icon="download" onPress={() => setExporting(true)}>
        Export
      </MenuButton>
      <MenuButton icon="restart" onPress={() => map.flush()}>
        Try again
      </MenuButton>
      {isExporting && <ExportDialog desk={shelf} map={() => map.toMap()} onClose={() => setExporting(false)} />}
    </div>
  );
}
