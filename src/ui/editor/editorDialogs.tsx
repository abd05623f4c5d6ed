import type { JSX } from 'preact';
import { ExportDialog } from '../library/exportDialog.tsx';
import type { MapDesk } from '../library/mapDesk.ts';
import { Dialog } from '../menu/dialog.tsx';
import { MenuEntries, type MenuEntry } from '../menu/menuButton.tsx';
import { PowerSavingChoice } from '../screens/powerSaving.tsx';
import type { EditorModel } from './editorModel.ts';
import { HelpSheet } from './helpSheet.tsx';

export function EditorDialogs({ model, desk }: { model: EditorModel; desk: MapDesk }): JSX.Element | null {
  const show = (dialog: EditorModel['dialog']['value']) => (): void => {
    model.dialog.value = dialog;
  };
  const close = show(null);
  const entries: MenuEntry[] = [
    { label: 'Keep editing', icon: 'raise', primary: true, onPress: close },
    { label: 'Maps', note: 'Open, make or import another', icon: 'heightmap', onPress: () => desk.showLibrary() },
    { label: 'Export', note: 'To share, or for other programs', icon: 'download', onPress: show('export') },
    { label: 'Quit', icon: 'leave', sound: 'back', onPress: () => desk.showTitle() },
  ];
  switch (model.dialog.value) {
    case 'menu':
      return (
        <Dialog title="Editor" kind="editor-menu" onClose={close}>
          <MenuEntries entries={entries} />
          <PowerSavingChoice />
        </Dialog>
      );
    case 'help':
      return <HelpSheet onClose={close} />;
    case 'export':
      return <ExportDialog desk={desk} map={() => model.wholeMap()} onClose={close} />;
    default:
      return null;
  }
}
