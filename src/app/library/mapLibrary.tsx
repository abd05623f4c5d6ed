import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LIBRARY } from '../../content/library.ts';
import { MAPS, type MapId } from '../../content/maps.ts';
import { eraseMap } from '../../platform/mapStore.ts';
import { lookAtMaps, ownMap, ownMaps } from '../../platform/ownMaps.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { type Destinations, MapFileDialog } from '../../ui/library/import/destinations.tsx';
import { type Described, draftOf, originOf } from '../../ui/library/import/draft.ts';
import { ImportScreen } from '../../ui/library/import/importScreen.tsx';
import { type Reading, ReadingDialog } from '../../ui/library/import/readingDialog.tsx';
import { WaitingDialog, type Watch } from '../../ui/library/job.tsx';
import { LibraryScreen } from '../../ui/library/libraryScreen.tsx';
import type { MapDesk } from '../../ui/library/mapDesk.ts';
import type { MapShelf } from '../../ui/library/mapShelf.ts';
import { freshSeed } from '../battleOrder.ts';
import type { Flow } from '../flow/flow.ts';
import { exportAs } from './exporting.ts';
import type { MapAutosave } from './mapAutosave.ts';
import { MapKeeper } from './mapKeeper.ts';
import { WorkerImporter } from './workerImporter.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Takes the page between the library, the importer, the editor and battles on the player's own maps. */
export class MapLibrary implements MapShelf {
  readonly keeper = new MapKeeper();
  readonly unsaved = this.keeper.unsaved;
  readonly exportAs = exportAs;
  private readonly importer = new WorkerImporter();
  private editing: { readonly autosave: MapAutosave; readonly closing: AbortController } | null = null;

  /** `overlay` is shown over any screen. */
  constructor(
    private readonly flow: Flow,
    private readonly overlay: Signal<JSX.Element | null>,
  ) {
    // A fault, or a file that another part of the game takes, leads away from the editor without a word to it.
    flow.screen.subscribe(({ name }) => ['menu', 'error'].includes(name) && void this.closeEditor());
  }

  show(): void {
    void this.closeEditor();
    this.flow.host.leave();
    const view = <LibraryScreen shelf={this} onBack={() => this.flow.showTitle()} />;
    this.flow.screen.value = { name: 'library', view, onFile: (file) => this.flow.openFile(file) };
    // It is tried again the next time.
    this.eraseOld().catch(() => {});
  }

  newMap(): void {
    this.wait(
      'New map',
      (watch) => this.describeFlat(watch),
      (flat) => this.showImport(flat, 'edit'),
    );
  }

  openFile(file: File): void {
    const likelier = ['library', 'editor'].includes(this.flow.screen.value.name) ? 'edit' : 'play';
    const take: Reading['take'] = async (origin, watch) => {
      const source = await this.importer.describe(origin, watch);
      if (source.kind === 'needsSize') return source;
      if (source.kind === 'map') this.offerMapFile(source, likelier);
      else this.showImport(source, likelier);
    };
    this.showOver((close) => <ReadingDialog key={file} reading={{ origin: originOf(file), take }} onClose={close} />);
  }

  /** The last map that was changed, or a fresh one. */
  async editLast(): Promise<void> {
    // A link has no screen yet, and needs one for a cancel or a refusal to leave it on.
    if (!this.flow.screen.value.view) this.show();
    await lookAtMaps();
    const [last] = ownMaps();
    if (last) return this.edit(last.id);
    const make = async (watch: Watch): Promise<BattleMap> =>
      this.importer.make(draftOf(await this.describeFlat(watch)), watch);
    return this.wait('New map', make, (map) => this.editCopy(map));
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
    this.importer.rest();
    return this.openEditor(await this.keeper.add(map));
  }

  play(id: string): void {
    const order = this.flow.nextOrder();
    this.flow.play({ ...order, choices: { ...order.choices, ownMap: id } });
  }

  private async playNew(made: BattleMap): Promise<void> {
    void this.closeEditor();
    this.importer.rest();
    const autosave = await this.keeper.add(made);
    void this.keeper.release(autosave);
    this.flow.play({ ...this.flow.nextOrder(), ground: autosave.toMap() });
  }

  private async openEditor(autosave: MapAutosave): Promise<void> {
    const { flow } = this;
    void this.closeEditor();
    flow.host.leave();
    const closing = new AbortController();
    this.editing = { autosave, closing };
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
    };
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

  private async describeFlat(watch: Watch): Promise<Described> {
    return (await this.importer.describe({ kind: 'flat' }, watch)) as Described;
  }

  private destinations(likelier: Destinations['likelier']): Destinations {
    const leaving = (go: (map: BattleMap) => Promise<void>) => (map: BattleMap) => {
      this.overlay.value = null;
      this.flow.host.loading = go(map).catch((error) => this.flow.fail(error));
    };
    return { likelier, edit: leaving((map) => this.editCopy(map)), play: leaving((map) => this.playNew(map)) };
  }

  private showImport(source: Described, likelier: Destinations['likelier']): void {
    const { flow, importer } = this;
    const before = flow.screen.value;
    const onBack = (): void => {
      importer.rest();
      flow.screen.value = before;
    };
    const view = (
      <ImportScreen
        {...{ importer, freshSeed, onBack }}
        first={draftOf(source)}
        destinations={this.destinations(likelier)}
      />
    );
    flow.screen.value = { name: 'import', view };
  }

  private offerMapFile(source: Described, likelier: Destinations['likelier']): void {
    const offer = { importer: this.importer, draft: draftOf(source), destinations: this.destinations(likelier) };
    this.showOver((close) => (
      <MapFileDialog
        {...offer}
        onClose={() => {
          this.importer.rest();
          close();
        }}
      />
    ));
  }

  /** `close` closes this one, and none that has taken its place. */
  private showOver(dialog: (close: () => void) => JSX.Element): void {
    const view = dialog(() => {
      if (this.overlay.value === view) this.overlay.value = null;
    });
    this.overlay.value = view;
  }

  /** Shows the work's progress, or why it failed, over the screen. Settles once the dialog has closed. */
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
      this.showOver((close) => (
        <WaitingDialog
          key={whole}
          title={title}
          work={whole}
          onClose={() => {
            close();
            resolve();
          }}
        />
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
