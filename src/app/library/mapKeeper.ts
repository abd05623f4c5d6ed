import { computed, signal } from '@preact/signals';
import { lookAtMaps } from '../../platform/ownMaps.ts';
import { onPageLeft } from '../../platform/pageLifecycle.ts';
import { askToPersist } from '../../platform/persistence.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { freeName, tidyName } from '../../ui/library/mapNames.ts';
import { JobWorker } from '../jobWorker.ts';
import type { LibraryTasks } from './libraryTasks.ts';
import { inLibraryWorker, spawnLibraryWorker } from './libraryWorker.ts';
import { MapAutosave } from './mapAutosave.ts';

interface Kept {
  readonly autosave: MapAutosave;
  readonly worker: JobWorker<LibraryTasks>;
  readonly isInUse: boolean;
}

/** Holds each map that is in use or not yet safely stored, so that leaving the editor never loses work. */
export class MapKeeper {
  private readonly kept = signal<readonly Kept[]>([]);
  /** Those that have been left, and could not be written. */
  readonly unsaved = computed(() =>
    this.kept.value.flatMap(({ autosave, isInUse }) =>
      isInUse || ['saving', 'saved'].includes(autosave.state.value) ? [] : autosave,
    ),
  );

  constructor() {
    onPageLeft(() => void this.flush());
    window.addEventListener('beforeunload', (event) => {
      if (this.kept.value.some(({ autosave }) => autosave.state.value !== 'saved')) event.preventDefault();
    });
  }

  /** Adds a map to the library, under a name that no other has. */
  async add(map: BattleMap): Promise<MapAutosave> {
    void askToPersist();
    return this.keep({ ...map, name: freeName(tidyName(map.name), await lookAtMaps()) });
  }

  /** The newest state of a stored map, even if that is only in this tab. */
  async read(id: string, signal?: AbortSignal): Promise<BattleMap> {
    const found = await this.find(id, signal);
    return found instanceof MapAutosave ? found.toMap() : found.map;
  }

  async open(id: string, signal: AbortSignal): Promise<MapAutosave> {
    const found = await this.find(id, signal);
    return found instanceof MapAutosave ? found : this.keep(found.map, { id, stamp: found.stamp });
  }

  use(autosave: MapAutosave): void {
    this.mark(autosave, true);
  }

  /** Settles when it has been stored and let go, or has failed to be and is among the `unsaved`. */
  async release(autosave: MapAutosave): Promise<void> {
    this.mark(autosave, false);
    await autosave.settle();
    const entry = this.entryOf(autosave);
    if (entry && !entry.isInUse && autosave.state.value === 'saved') {
      entry.worker.stop();
      this.kept.value = this.kept.value.filter((each) => each !== entry);
    }
    await lookAtMaps();
  }

  async flush(): Promise<void> {
    await Promise.all(this.kept.value.map(({ autosave }) => autosave.flush()));
  }

  private async find(id: string, signal?: AbortSignal): Promise<MapAutosave | { map: BattleMap; stamp: string }> {
    await this.flush();
    return this.unsaved.value.find((map) => map.id === id) ?? inLibraryWorker((tasks) => tasks.open(id), signal);
  }

  private keep(map: BattleMap, stored?: { id: string; stamp: string }): MapAutosave {
    const worker = new JobWorker<LibraryTasks>(spawnLibraryWorker);
    const autosave = new MapAutosave(worker.ask, map, stored);
    this.kept.value = [...this.kept.value, { autosave, worker, isInUse: true }];
    // One that was left unsaved is let go once a later try gets through.
    autosave.state.subscribe(
      (state) => state === 'saved' && this.entryOf(autosave)?.isInUse === false && void this.release(autosave),
    );
    return autosave;
  }

  private entryOf(autosave: MapAutosave): Kept | undefined {
    return this.kept.peek().find((each) => each.autosave === autosave);
  }

  private mark(autosave: MapAutosave, isInUse: boolean): void {
    this.kept.value = this.kept.value.map((each) => (each.autosave === autosave ? { ...each, isInUse } : each));
  }
}
