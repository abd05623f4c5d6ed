import type { Palette } from '../content/palette.ts';
import type { Bounds } from '../core/box.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { CHUNK_MASK, CHUNK_SIZE, type Chunk, chunkBytes, columnIndex, shareChunk, writeRun } from '../voxel/chunk.ts';
import type { EditResult } from '../voxel/edit.ts';
import { VoxelWorld } from '../voxel/world.ts';
import { Changes } from './changes.ts';
import { History, type Step } from './history.ts';

/** All of a map but its voxels. It is replaced whole, so a field that didn't change is still the same object. */
export type MapSettings = Omit<BattleMap, 'world'> & { readonly palette: Palette; readonly waterLevel: number };

export interface DocumentChange {
  /** One for each stack of chunks that was written to. */
  readonly ground: readonly EditResult[];
  readonly settings: readonly (keyof MapSettings)[];
  /** False while a stroke goes on. */
  readonly isFinal: boolean;
}

/** The open map. Every change to it is part of a step, between `begin` and `commit`, that can be undone. */
export class EditorDocument {
  /** The same object for the document's life. Write to it only through `write`. */
  readonly world: VoxelWorld;
  /** Counts the steps made, undone and redone. */
  revision = 0;
  /** Follows `world` from step to step, sharing its chunks, so that it costs nothing on the largest map. */
  private readonly settled: VoxelWorld;
  private current: MapSettings;
  private announced: MapSettings;
  private step: Step<MapSettings> | null = null;
  private readonly changes: Changes;
  private readonly listeners = new Set<(change: DocumentChange) => void>();

  /** `map` is never written to. */
  constructor(
    { world, ...rest }: BattleMap,
    readonly history = new History<MapSettings>(),
  ) {
    this.world = new VoxelWorld(world);
    this.settled = new VoxelWorld(world);
    this.changes = new Changes(this.world);
    this.current = this.announced = { ...rest, palette: world.palette, waterLevel: world.waterLevel };
  }

  get settings(): MapSettings {
    return this.current;
  }

  /** What `undo` would take back; null if nothing. */
  get undoLabel(): string | null {
    return this.history.done.at(-1)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.history.undone.at(-1)?.label ?? null;
  }

  /** Returns the way to stop listening. */
  onChange(listener: (change: DocumentChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Without the step that is being made, which may yet be taken back. It shares its voxels, and never changes. */
  toMap(): BattleMap {
    const { palette: _palette, waterLevel: _waterLevel, ...rest } = this.step?.settings ?? this.current;
    return { ...rest, world: (this.step ? this.settled : this.world).snapshot() };
  }

  /** The ground as it was when the step that is being made began. */
  before(): VoxelWorld {
    return this.settled;
  }

  begin(label: string): void {
    this.commit();
    this.step = { label, settings: this.current, chunks: new Map(), bytes: 0 };
  }

  /** A step that changed nothing is not kept. */
  commit(): void {
    const { step } = this;
    if (!step) return;
    this.step = null;
    if (step.chunks.size > 0 || differences(step.settings, this.current).length > 0) {
      for (const chunk of step.chunks.values()) step.bytes += chunkBytes(chunk);
      this.settle(step);
      this.history.push(step);
      this.revision++;
    }
    this.announce();
  }

  /** Takes back the step that is being made. */
  cancel(): void {
    const { step } = this;
    if (!step) return;
    this.step = null;
    this.swap(step);
  }

  /** Makes one step of `work`. If it throws, the map is as it was. */
  transact(label: string, work: () => void): void {
    this.begin(label);
    try {
      work();
      this.commit();
    } finally {
      this.cancel();
    }
  }

  undo(): void {
    this.travel(this.history.done, this.history.undone);
  }

  redo(): void {
    this.travel(this.history.undone, this.history.done);
  }

  /** Changes settings alone, as a step of its own unless one is being made. See mapOperations.ts for those that change voxels. */
  update(patch: Partial<MapSettings>): void {
    if (this.step) this.adopt({ ...this.current, ...patch });
    else this.transact('Settings', () => this.update(patch));
  }

  /** Sets voxels `fromY` to `toY - 1` of a column, all inside the world. Listeners hear of it at the next `announce`. */
  write(x: number, z: number, fromY: number, toY: number, voxel: number): void {
    const { world } = this;
    const step = this.openStep();
    for (let y = fromY; y < toY; y = (y | CHUNK_MASK) + 1) {
      const index = world.chunkIndexAt(x, y, z);
      const floor = y & ~CHUNK_MASK;
      if (!step.chunks.has(index)) step.chunks.set(index, shareChunk(world.chunks[index]));
      writeRun(world.chunks[index], columnIndex(x, z), y - floor, Math.min(toY - floor, CHUNK_SIZE), voxel);
    }
    this.changes.noteRun(x, z, fromY, toY);
  }

  /** Writes where `column`, which is indexed by y, differs from the world. */
  writeColumn(x: number, z: number, column: Uint8Array, fromY: number, toY: number): void {
    for (let y = fromY; y < toY; y++) {
      const voxel = column[y];
      if (voxel === this.world.voxel(x, y, z)) continue;
      const start = y;
      while (y + 1 < toY && column[y + 1] === voxel) y++;
      this.write(x, z, start, y + 1, voxel);
    }
  }

  /** The quick way to change much of the map. */
  replaceChunk(index: number, chunk: Chunk): void {
    const { chunks } = this.openStep();
    if (!chunks.has(index)) chunks.set(index, shareChunk(this.world.chunks[index]));
    this.put(index, chunk);
  }

  /** The first and last voxel of each part of the map that has changed since the last `announce`. */
  unannounced(): Bounds[] {
    return this.changes.bounds();
  }

  announce(): void {
    const settings = differences(this.announced, this.current);
    this.announced = this.current;
    const change = { ground: this.changes.take(), settings, isFinal: this.step === null };
    if (!change.isFinal && change.ground.length + settings.length === 0) return;
    for (const listener of this.listeners) listener(change);
  }

  private openStep(): Step<MapSettings> {
    if (!this.step) throw new Error('The map is written to outside a step.');
    return this.step;
  }

  /** Meshes and autosave know a chunk by its version, so it never goes back to one that it has had. */
  private put(index: number, chunk: Chunk): void {
    const { chunks } = this.world;
    const version = chunks[index].version + 1;
    chunks[index] = shareChunk(chunk);
    chunks[index].version = version;
    this.changes.noteChunk(index);
  }

  private settle(step: Step<MapSettings>): void {
    this.settled.waterLevel = this.current.waterLevel;
    this.settled.setPalette(this.current.palette);
    for (const index of step.chunks.keys()) {
      this.settled.chunks[index] = shareChunk(this.world.chunks[index]);
      this.settled.noteWritten(index);
    }
  }

  private adopt(settings: MapSettings): void {
    this.current = settings;
    this.world.waterLevel = settings.waterLevel;
    if (this.world.palette !== settings.palette) this.world.setPalette(settings.palette);
  }

  private travel(from: Step<MapSettings>[], to: Step<MapSettings>[]): void {
    this.commit();
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.revision++;
    this.swap(step);
  }

  private swap(step: Step<MapSettings>): void {
    const { chunks } = this.world;
    for (const [index, kept] of step.chunks) {
      step.chunks.set(index, shareChunk(chunks[index]));
      this.put(index, kept);
    }
    const { settings } = step;
    step.settings = this.current;
    this.adopt(settings);
    this.settle(step);
    this.announce();
  }
}

function differences(a: MapSettings, b: MapSettings): (keyof MapSettings)[] {
  return (Object.keys({ ...a, ...b }) as (keyof MapSettings)[]).filter((key) => a[key] !== b[key]);
}
