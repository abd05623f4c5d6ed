import { signal } from '@preact/signals';
import { BACKUP_EXTENSION } from '../../formats/backupFile.ts';
import { lookAtMaps, ownMap, ownMaps } from '../../platform/ownMaps.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { BattleOrder } from '../battleOrder.ts';
import type { Feature, Flow } from '../flow/flow.ts';
import { waitFor } from '../flow/waiting.tsx';
import type { MapLibrary } from './mapLibrary.tsx';
import { Overlay } from './overlay.tsx';

const LISTING_SCREENS = ['menu', 'setup', 'library'];

/** The ways into the library and the editor, which keeps their code out of the title's first load. */
export class LibraryDoor implements Feature {
  readonly overlay = new Overlay();
  private readonly loaded = signal<MapLibrary | null>(null);

  constructor(private readonly flow: Flow) {
    const look = (): unknown => LISTING_SCREENS.includes(flow.screen.peek().name) && lookAtMaps();
    flow.screen.subscribe(() => void look());
    // Another tab may have changed them.
    window.addEventListener('focus', look);
  }

  titleEntries(): readonly MenuEntry[] {
    const hasUnsaved = (this.loaded.value?.unsaved.value.length ?? 0) > 0;
    const onPress = (): void =>
      this.enter((library) => (hasUnsaved || ownMaps().length > 0 ? library.show() : library.editLast()));
    const note = hasUnsaved ? 'A map is not saved' : 'Make your own maps';
    return [{ label: 'Editor', note, icon: hasUnsaved ? 'warning' : 'pencil', onPress }];
  }

  /** True if the order can't be played as it is. One for a map of the library is given again, with that map. */
  fetchesMapFor(order: BattleOrder): boolean {
    const { flow } = this;
    const { ownMap: id, mode } = order.choices;
    if (order.ground?.starts.length === 0) {
      flow.showTitle(`“${order.ground.name}” has no starts for the tanks. Place some in the editor.`);
      return true;
    }
    if (id === undefined || order.ground || order.suspended) return false;
    const about = { mapId: null, mapName: ownMap(id)?.card.name ?? '', mode };
    const reading = this.load().then(({ keeper }) => keeper.read(id));
    flow.host.leave();
    waitFor(
      flow,
      about,
      reading,
      () => flow.showTitle(),
      (ground) => flow.play({ ...order, ground }),
    );
    return true;
  }

  takesFile(file: File): boolean {
    if (!file.name.toLowerCase().endsWith(BACKUP_EXTENSION)) return false;
    this.showBackup(file);
    return true;
  }

  settingsEntries(): readonly MenuEntry[] {
    return [{ label: 'Backup', icon: 'download', onPress: () => this.showBackup() }];
  }

  private showBackup(file?: File): void {
    // Settings are read once, as the page loads. Its link may name a battle, which isn't to begin again.
    const onRestored = (): void => location.replace(location.pathname);
    import('../../ui/library/backupDialog.tsx').then(
      ({ BackupDialog }) => this.overlay.show((onClose) => <BackupDialog {...{ file, onRestored, onClose }} />),
      (error) => this.flow.fail(error),
    );
  }

  /** A heightmap, a .vox scene or a map file. */
  openFile(file: File): void {
    this.enter((library) => library.openFile(file));
  }

  editLast(): void {
    this.enter((library) => library.editLast());
  }

  /** Adds a map to the library, and opens it in the editor. */
  editCopy(map: BattleMap): void {
    this.enter((library) => library.editCopy(map));
  }

  private async load(): Promise<MapLibrary> {
    const { MapLibrary } = await import('./mapLibrary.tsx');
    this.loaded.value ??= new MapLibrary(this.flow, this.overlay);
    return this.loaded.value;
  }

  private enter(use: (library: MapLibrary) => void | Promise<void>): void {
    this.flow.host.loading = this.load()
      .then(use)
      .catch((error) => this.flow.fail(error));
  }
}
