import { type ExportFormatId, exportMap } from '../../formats/export/exportMap.ts';
import { decodeMap, MapEncoder } from '../../formats/mapFile.ts';
import type { Progress } from '../../formats/sources/source.ts';
import { storageFaultOf } from '../../platform/database.ts';
import { readMap, writeMap, writePicture } from '../../platform/mapStore.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { CHUNK_VOXELS, type Chunk } from '../../voxel/chunk.ts';
import { drawDiorama } from './diorama.ts';
import { pictureFile } from './pictureFile.ts';

/** The index of a stack's lowest chunk, and its chunks from there up. */
export type Stack = readonly [number, readonly Chunk[]];

export type Outcome = { readonly stamp: string } | { readonly fault: 'full' | 'denied' | 'overtaken' };

/** What the library does off the page's thread. It holds one map, which it is given or takes from storage. */
export class LibraryTasks {
  private readonly encoder = new MapEncoder();
  private readonly chunks: Chunk[] = [];
  private held: BattleMap | null = null;

  async open(id: string): Promise<{ map: BattleMap; stamp: string }> {
    const { card, file } = await readMap(id);
    return { map: { ...decodeMap(`“${card.name}”`, file), name: card.name }, stamp: card.stamp };
  }

  async takeStored(id: string): Promise<void> {
    this.held = (await this.open(id)).map;
  }

  takeStacks(stacks: readonly Stack[]): void {
    for (const [bottom, stack] of stacks) {
      for (const [level, chunk] of stack.entries()) this.chunks[bottom + level] = chunk;
    }
  }

  /** All of a map but its chunks, which have gone ahead. */
  takeRest(map: BattleMap): void {
    const { x, y, z } = map.world.size;
    const chunks = this.chunks.filter(() => true);
    if (chunks.length !== (x * y * z) / CHUNK_VOXELS) throw new Error('Part of the map never reached its worker.');
    this.held = { ...map, world: { ...map.world, chunks } };
  }

  /** Packs the map, after which only what changes is packed again. */
  warmUp(): void {
    this.encoder.encode(this.map);
  }

  async write(id: string, seenStamp: string | null, name: string, isRenamed: boolean): Promise<Outcome> {
    const { world, hour = null } = this.map;
    const file = this.encoder.encode({ ...this.map, name });
    try {
      const stamp = await writeMap(id, { seenStamp, card: { name, size: world.size, hour }, isRenamed, file });
      return stamp === null ? { fault: 'overtaken' } : { stamp };
    } catch (error) {
      return { fault: storageFaultOf(error) };
    }
  }

  async writePicture(id: string, stamp: string): Promise<void> {
    const picture = await pictureFile(drawDiorama(this.map));
    await writePicture(id, stamp, new Uint8Array(await picture.arrayBuffer()));
  }

  async export(format: ExportFormatId, onProgress: Progress): Promise<Blob> {
    return new Blob([(await exportMap(this.map, format, onProgress)) as Uint8Array<ArrayBuffer>]);
  }

  private get map(): BattleMap {
    if (!this.held) throw new Error('The worker has no map.');
    return this.held;
  }
}
