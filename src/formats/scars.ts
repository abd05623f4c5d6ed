import { FIRST_SOLID } from '../content/palette.ts';
import {
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  CHUNK_VOXELS,
  columnIndex,
  isSharedWith,
  voxelIn,
  writeStackRun,
} from '../voxel/chunk.ts';
import { VoxelWorld, type WorldData } from '../voxel/world.ts';
import { joinBytes, viewOf } from './bytes.ts';

/** A scar is an upright run of one voxel. x and z are little-endian 16-bit words; y is that of its lowest voxel. */
const AT = { x: 0, z: 2, y: 4, count: 5, voxel: 6 } as const;
const SCAR_BYTES = 7;

const draft = new DataView(new ArrayBuffer(CHUNK_VOXELS * SCAR_BYTES));

/** Writes down how a world differs from the ground that it began as. It reads a chunk again only when that changes. */
export class ScarRecorder {
  private readonly byChunk = new Map<number, { readonly version: number; readonly scars: Uint8Array }>();

  constructor(
    private readonly ground: WorldData,
    private readonly world: VoxelWorld,
  ) {}

  record(): Uint8Array {
    this.world.chunks.forEach((chunk, index) => {
      const { version } = chunk;
      if (isSharedWith(chunk, this.ground.chunks[index]) || this.byChunk.get(index)?.version === version) return;
      this.byChunk.set(index, { version, scars: this.scarsOf(index) });
    });
    return joinBytes([...this.byChunk.values()].map(({ scars }) => scars));
  }

  private scarsOf(index: number): Uint8Array {
    const [before, now] = [this.ground, this.world].map(({ chunks }) => chunks[index]);
    const corner = this.world.chunkCoordinates(index);
    let length = 0;
    for (let at = 0; at < CHUNK_VOXELS; at++) {
      const column = at >> CHUNK_SHIFT;
      const voxel = voxelIn(now, column, at);
      if (voxel === voxelIn(before, column, at)) continue;
      const first = at;
      while (((at + 1) & CHUNK_MASK) !== 0 && voxelIn(now, column, at + 1) === voxel) at++;
      draft.setUint16(length + AT.x, corner.x * CHUNK_SIZE + (column & CHUNK_MASK), true);
      draft.setUint16(length + AT.z, corner.z * CHUNK_SIZE + (column >> CHUNK_SHIFT), true);
      draft.setUint8(length + AT.y, corner.y * CHUNK_SIZE + (first & CHUNK_MASK));
      draft.setUint8(length + AT.count, at + 1 - first);
      draft.setUint8(length + AT.voxel, voxel);
      length += SCAR_BYTES;
    }
    return new Uint8Array(draft.buffer.slice(0, length));
  }
}

/** null unless every scar lies within the world, and is of its palette. */
export function withScars(ground: WorldData, scars: Uint8Array): WorldData | null {
  if (scars.length % SCAR_BYTES !== 0) return null;
  const world = new VoxelWorld(ground);
  const words = viewOf(scars);
  for (let at = 0; at < scars.length; at += SCAR_BYTES) {
    const [x, z] = [words.getUint16(at + AT.x, true), words.getUint16(at + AT.z, true)];
    const [y, count, voxel] = [scars[at + AT.y], scars[at + AT.count], scars[at + AT.voxel]];
    if (count === 0 || !world.contains(x, y + count - 1, z) || voxel >= FIRST_SOLID + world.palette.length) return null;
    const bottom = world.chunkIndexAt(x, 0, z);
    writeStackRun(world.chunks.slice(bottom, bottom + world.chunkCounts.y), columnIndex(x, z), y, y + count, voxel);
  }
  return world.snapshot();
}
