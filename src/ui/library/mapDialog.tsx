import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIBRARY } from '../../content/library.ts';
import type { OwnMap } from '../../platform/ownMaps.ts';
import { Dialog } from '../menu/dialog.tsx';
import { TextField } from '../menu/fields.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { ExportDialog, type Exporter } from './exportDialog.tsx';

interface Props {
  readonly map: OwnMap;
  readonly exportAs: Exporter;
  onRename(name: string): void;
  onDuplicate(): void;
  onDelete(): void;
  onClose(): void;
}

/** What can be done with a map, other than to play or edit it. */
export function MapDialog({
  map: { id, card },
  exportAs,
  onRename,
  onDuplicate,
  onDelete,
  onClose,
}: Props): JSX.Element {
  const [name, setName] = useState(card.name);
  const [isExporting, setExporting] = useState(false);
  if (isExporting) return <ExportDialog desk={{ exportAs }} map={() => ({ id, name: card.name })} onClose={onClose} />;
  return (
    <Dialog title={card.name} kind="named" onClose={onClose}>
      <MenuButton icon="download" note="To send to a friend, or for other programs" onPress={() => setExporting(true)}>
        Export
      </MenuButton>
      <MenuButton icon="copy" onPress={onDuplicate}>
        Duplicate
      </MenuButton>
      <MenuButton icon="erase" note={`It can be brought back for ${LIBRARY.deletedForDays} days`} onPress={onDelete}>
        Delete
      </MenuButton>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onRename(name);
        }}
      >
        <TextField label="Name" value={name} maxLength={LIBRARY.mostNameLength} onChange={setName}>
          <MenuButton icon="check" submits>
            Rename
          </MenuButton>
        </TextField>
      </form>
    </Dialog>
  );
}
