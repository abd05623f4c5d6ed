import { signal } from '@preact/signals';
import { LIBRARY } from '../../content/library.ts';
import { listMaps } from '../../platform/mapStore.ts';
import { randomId } from '../../platform/randomId.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { MapSaveState, MapSaving } from '../../ui/library/mapDesk.ts';
import { freeName } from '../../ui/library/mapNames.ts';
import type { Chunk } from '../../voxel/chunk.ts';
import type { Ask } from '../jobWorker.ts';
import type { LibraryTasks, Outcome } from './libraryTasks.ts';
import { handOver } from './libraryWorker.ts';

/** What storage holds of the map. */
interface Written {
  readonly id: string;
  readonly stamp: string;
  /** As the editor has it. The library may know it by another. */
  readonly name: string;
}

/**
 * Keeps storage up with one map, a write at a time. A worker holds a copy and does all the packing and writing, and
 * the page sends it only the chunks that have changed.
 */
export class MapAutosave implements MapSaving {
  readonly state = signal<MapSaveState>('saved');
  readonly forkedAs = signal<string | null>(null);
  /** The map as it is now, saved or not. */
  toMap: () => BattleMap;
  private written: Written | null;
  /** The chunks that the worker has. */
  private sent: readonly Chunk[] | null = null;
  private isDirty = false;
  private isPictured = false;
  private lastWriteMs = 0;
  private writeTimer: ReturnType<typeof setTimeout> | undefined;
  private pictureTimer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** A map that isn't `stored` yet is written at once. */
  constructor(
    private readonly ask: Ask<LibraryTasks>,
    map: BattleMap,
    stored?: Omit<Written, 'name'>,
  ) {
    this.toMap = () => map;
    this.written = stored ? { ...stored, name: map.name } : null;
    if (stored) {
      // So that the first change is saved as quickly as any other. A failure is met again by that.
      this.queue = this.send(map)
        .then(() => ask((tasks) => tasks.warmUp()))
        .catch(() => {});
    } else {
      this.changed(this.toMap);
      void this.flush();
    }
  }

  /** null until it has been written. */
  get id(): string | null {
    return this.written?.id ?? null;
  }

  changed(toMap: () => BattleMap): void {
    this.toMap = toMap;
    this.isDirty = true;
    // A fault stays on show until a write has got through.
    if (this.state.peek() === 'saved') this.state.value = 'saving';
    clearTimeout(this.pictureTimer);
    const waitMs = Math.max(LIBRARY.autosaveAfterMs, LIBRARY.restPerWrite * this.lastWriteMs);
    this.writeTimer ??= setTimeout(() => this.flush(), waitMs);
  }

  flush(): Promise<void> {
    clearTimeout(this.writeTimer);
    this.writeTimer = undefined;
    return this.enqueue(async () => {
      if (!this.isDirty) return;
      this.isDirty = false;
      const state = await this.write().catch((): MapSaveState => {
        this.sent = null;
        return 'failed';
      });
      this.state.value = state === 'saved' && this.isDirty ? 'saving' : state;
      this.isDirty ||= state !== 'saved';
      if (!this.isDirty) this.pictureTimer = setTimeout(() => this.settle(), LIBRARY.pictureAfterMs);
    });
  }

  /** Writes the map and then its picture, which it can do without. */
  settle(): Promise<void> {
    void this.flush();
    return this.enqueue(async () => {
      const { written } = this;
      clearTimeout(this.pictureTimer);
      if (!written || this.isPictured || this.isDirty) return;
      this.isPictured = true;
      await this.ask((tasks) => tasks.writePicture(written.id, written.stamp)).catch(() => {});
    });
  }

  acknowledgeFork(): void {
    this.forkedAs.value = null;
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    const done = this.queue.then(step);
    this.queue = done;
    return done;
  }

  private async send(map: BattleMap): Promise<void> {
    await this.ask((tasks) => handOver(tasks, map, this.sent));
    this.sent = map.world.chunks;
  }

  private async write(): Promise<MapSaveState> {
    const map = this.toMap();
    await this.send(map);
    const state = await this.commit(map, this.written, map.name);
    if (state !== 'overtaken') return state;
    // Neither tab's work may go, and nobody may be there to ask, so this one becomes a map of its own.
    const name = freeName(map.name, await listMaps());
    const forked = await this.commit(map, null, name);
    if (forked === 'saved') this.forkedAs.value = name;
    return forked === 'overtaken' ? 'failed' : forked;
  }

  private async commit(map: BattleMap, before: Written | null, name: string): Promise<MapSaveState | 'overtaken'> {
    const id = before?.id ?? randomId();
    const began = performance.now();
    const result = await this.ask<Outcome>((tasks) =>
      tasks.write(id, before?.stamp ?? null, name, map.name !== before?.name),
    );
    if ('fault' in result) return result.fault;
    // The first packs the whole map, and says nothing of the rest.
    this.lastWriteMs = before ? performance.now() - began : 0;
    this.written = { id, stamp: result.stamp, name: map.name };
    this.isPictured = false;
    return 'saved';
  }
}
