import { FIRST_MAP } from '../../content/importing.ts';
import { LIBRARY } from '../../content/library.ts';
import { MAPS, type MapId } from '../../content/maps.ts';
import { eraseMap } from '../../platform/mapStore.ts';
import { lookAtMaps, ownMap, ownMaps } from '../../platform/ownMaps.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { WaitingDialog, type Watch } from '../../ui/library/job.tsx';
import { LibraryScreen } from '../../ui/library/libraryScreen.tsx';
import type { MapDesk } from '../../ui/library/mapDesk.ts';
import type { MapShelf } from '../../ui/library/mapShelf.ts';
import type { ScreenName } from '../../ui/screen.ts';
import { freshSeed } from '../battleOrder.ts';
import type { Flow } from '../flow/flow.ts';
import { exportAs } from './exporting.ts';
import { Importing } from './importing.tsx';
import type { MapAutosave } from './mapAutosave.ts';
import { MapKeeper } from './mapKeeper.ts';
import { drawMissingPictures } from './missingPictures.ts';
import type { Overlay } from './overlay.tsx';

const DAY_MS = 24 * 60 * 60 * 1000;
const SCREENS_PAST_EDITING: readonly ScreenName[] = ['menu', 'error', 'replays', 'replay'];

/** Takes the page between the library, the importer, the editor and battles on the player's own maps. */
export class MapLibrary implements MapShelf {
  readonly keeper = new MapKeeper();
  readonly unsaved = this.keeper.unsaved;
  readonly exportAs = exportAs;
  private readonly importing: Importing;
  private editing: {
    readonly autosave: MapAutosave;
    readonly closing: AbortController;
    readonly desk: MapDesk;
  } | null = null;

  constructor(
    private readonly flow: Flow,
    private readonly overlay: Overlay,
  ) {
    this.importing = new Importing(flow, overlay, {
      edit: (map) => this.editCopy(map),
      play: (map) => this.playNew(map),
    });
    // A fault, or a file that another part of the game takes, leads away from the editor without a word to it.
    flow.screen.subscribe(({ name }) => SCREENS_PAST_EDITING.includes(name) && void this.closeEditor());
  }

  show(): void {
    const closed = this.closeEditor();
    this.flow.host.leave();
    const view = <LibraryScreen shelf={this} onBack={() => this.flow.showTitle()} />;
    this.flow.screen.value = { name: 'library', view, onFile: (file) => this.flow.openFile(file) };
    // These are tried again the next time.
    this.eraseOld().catch(() => {});
    closed.then(drawMissingPictures).catch(() => {});
  }

  newMap(): void {
    this.wait(
      'New map',
      (watch) => this.importing.describeFlat(watch),
      (flat) => this.importing.show(flat),
    );
  }

  openFile(file: File): void {
    this.importing.openFile(file, this.editing?.desk);
  }

  /** The last map that was changed, or a fresh one. */
  async editLast(): Promise<void> {
    // A link has no screen yet, and needs one for a cancel or a refusal to leave it on.
    if (!this.flow.screen.value.view) this.show();
    await lookAtMaps();
    const [last] = ownMaps();
    if (last) return this.edit(last.id);
    return this.wait(
      'New map',
      (watch) => this.importing.makeFirstMap(watch),
      (map) => this.editCopy({ ...map, hour: FIRST_MAP.hour }),
    );
  }

  edit(id: string): Promise<void> {
    const name = ownMap(id)?.card.name ?? '';
    return this.wait(
      name,
      ({ signal }) => this.keeper.open(id, signal),
      (autosave) => this.openEditor(autosave),
    );
  }

  editUnsaved(autosave: MapAutosave): void {
    void this.openEditor(autosave);
  }

  editShipped(id: MapId): void {
    const make = async ({ progress }: Watch): Promise<BattleMap> => {
      const inHand = (await this.flow.loader.get()).prepare({ kind: 'shipped', id }, freshSeed());
      inHand.onProgress = (share) => progress('Laying down the strata', share);
      return inHand.map;
    };
    const { name, hour } = MAPS[id];
    this.wait(name, make, (map) => this.editCopy({ ...map, hour, name: `My ${name}` }));
  }

  async editCopy(map: BattleMap): Promise<void> {
    return this.openEditor(await this.keeper.add(map));
  }

  play(id: string): void {
    const order = this.flow.nextOrder();
    this.flow.play({ ...order, choices: { ...order.choices, ownMap: id } });
  }

  private async playNew(made: BattleMap): Promise<void> {
    void this.closeEditor();
    const autosave = await this.keeper.add(made);
    void this.keeper.release(autosave);
    this.flow.play({ ...this.flow.nextOrder(), ground: autosave.toMap() });
  }

  private async openEditor(autosave: MapAutosave): Promise<void> {
    const { flow } = this;
    void this.closeEditor();
    flow.host.leave();
    const closing = new AbortController();
    this.keeper.use(autosave);
    const desk: MapDesk = {
      map: autosave.toMap(),
      saving: autosave,
      closed: closing.signal,
      exportAs,
      changed: (toMap) => autosave.changed(toMap),
      showLibrary: () => this.show(),
      showTitle: () => flow.showTitle(),
      onFile: (file) => flow.openFile(file),
      readStamp: (file) => this.importing.readStamp(file, desk),
    };
    this.editing = { autosave, closing, desk };
    try {
      const { openEditor } = await import('../editor/openEditor.tsx');
      if (!closing.signal.aborted) await openEditor(flow, desk);
    } catch (error) {
      flow.fail(error);
    }
  }

  private async closeEditor(): Promise<void> {
    const { editing } = this;
    if (!editing) return;
    this.editing = null;
    editing.closing.abort();
    await this.keeper.release(editing.autosave);
  }

  /** Shows the work's progress, or why it failed, over the screen. Settles when either is known. */
  private wait<Result>(
    title: string,
    work: (watch: Watch) => Promise<Result>,
    goOn: (result: Result) => unknown,
  ): Promise<void> {
    return new Promise((resolve) => {
      const whole = async (watch: Watch): Promise<unknown> => {
        const result = await work(watch);
        watch.signal.throwIfAborted();
        return goOn(result);
      };
      this.overlay.show((close) => (
        <WaitingDialog title={title} work={(watch) => whole(watch).finally(resolve)} onClose={close} />
      ));
    });
  }

  private async eraseOld(): Promise<void> {
    const oldest = Date.now() - LIBRARY.deletedForDays * DAY_MS;
    const old = (await lookAtMaps()).filter(({ card }) => (card?.deletedAt ?? Infinity) < oldest);
    for (const { id } of old) await eraseMap(id);
    if (old.length > 0) await lookAtMaps();
  }
}
