import { AIR, FIRST_SOLID } from '../content/palette.ts';
import { scale, type Vec3 } from '../core/vec3.ts';
import {
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  CHUNK_VOXELS,
  type Chunk,
  columnIndex,
  uniformChunk,
} from '../voxel/chunk.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';

/** All that meshing a chunk needs, copied out of the world so that it can go to a worker. */
export interface MeshJob {
  /** The chunk's first voxel. */
  readonly origin: Vec3;
  readonly voxels: Uint8Array<ArrayBuffer>;
  /** The solid bits of the chunk and of one voxel all round it: see `jobColumn`. */
  readonly columns: Int32Array<ArrayBuffer>;
}

export const PADDED_SIZE = CHUNK_SIZE + 2;
/** A column is its solid word and then its `ENDS`: bit 0 for the voxel under it, and bit 1 for the voxel over it. */
export const COLUMN_WORDS = 2;
export const ENDS = 1;
export const JOB_WORDS = PADDED_SIZE * PADDED_SIZE * COLUMN_WORDS;

/** Where a column lies in a job, for x and z from -1 to 32. */
export function jobColumn(x: number, z: number): number {
  return ((z + 1) * PADDED_SIZE + x + 1) * COLUMN_WORDS;
}

const columns = new Int32Array(JOB_WORDS);
const BESIDE_THE_WORLD = uniformChunk(AIR);
const UNDER_THE_WORLD = uniformChunk(FIRST_SOLID);

/** Returns null if the chunk surely has no faces. */
export function meshJobFor(world: VoxelWorld, chunkIndex: number): MeshJob | null {
  const chunk = world.chunks[chunkIndex];
  if (chunk.solidCount === 0) return null;
  const at = world.chunkCoordinates(chunkIndex);
  if (isBuried(world, at)) return null;
  for (let dz = -1; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) copyColumns(world, at, dx, dz);
  }
  return { origin: scale(at, CHUNK_SIZE), voxels: chunk.voxels.slice(), columns: columns.slice() };
}

/** The chunks whose faces or occlusion an edit may have changed. */
export function chunksAffectedBy(world: VoxelWorld, result: EditResult): number[] {
  const { min, max } = result.changedVoxels;
  const affected = new Set<number>();
  for (const index of result.chunks) {
    const at = world.chunkCoordinates(index);
    const [firstX, lastX] = chunksInReach(at.x, min.x, max.x, world.chunkCounts.x);
    const [firstY, lastY] = chunksInReach(at.y, min.y, max.y, world.chunkCounts.y);
    const [firstZ, lastZ] = chunksInReach(at.z, min.z, max.z, world.chunkCounts.z);
    for (let cz = firstZ; cz <= lastZ; cz++) {
      for (let cx = firstX; cx <= lastX; cx++) {
        for (let cy = firstY; cy <= lastY; cy++) affected.add(world.chunkIndex(cx, cy, cz));
      }
    }
  }
  return [...affected];
}

/** Along one axis: a written chunk, and those of its neighbours that come within a voxel of the change. */
function chunksInReach(written: number, firstVoxel: number, lastVoxel: number, count: number): [number, number] {
  return [
    Math.max(0, written - 1, (firstVoxel - 1) >> CHUNK_SHIFT),
    Math.min(count - 1, written + 1, (lastVoxel + 1) >> CHUNK_SHIFT),
  ];
}

function chunkAt(world: VoxelWorld, cx: number, cy: number, cz: number): Chunk {
  const counts = world.chunkCounts;
  if (cx < 0 || cz < 0 || cx >= counts.x || cy >= counts.y || cz >= counts.z) return BESIDE_THE_WORLD;
  return cy < 0 ? UNDER_THE_WORLD : world.chunks[world.chunkIndex(cx, cy, cz)];
}

function isBuried(world: VoxelWorld, { x, y, z }: Vec3): boolean {
  const isFull = (dx: number, dy: number, dz: number): boolean =>
    chunkAt(world, x + dx, y + dy, z + dz).solidCount === CHUNK_VOXELS;
  return (
    isFull(0, 0, 0) &&
    isFull(0, 1, 0) &&
    isFull(0, -1, 0) &&
    isFull(1, 0, 0) &&
    isFull(-1, 0, 0) &&
    isFull(0, 0, 1) &&
    isFull(0, 0, -1)
  );
}

/** Copies the columns that the stack at offset (dx, dz) gives to the padded chunk: all, an edge or a corner. */
function copyColumns(world: VoxelWorld, at: Vec3, dx: number, dz: number): void {
  const below = chunkAt(world, at.x + dx, at.y - 1, at.z + dz).solid;
  const level = chunkAt(world, at.x + dx, at.y, at.z + dz).solid;
  const above = chunkAt(world, at.x + dx, at.y + 1, at.z + dz).solid;
  const firstX = Math.max(-1, dx * CHUNK_SIZE);
  const lastX = Math.min(CHUNK_SIZE, dx * CHUNK_SIZE + CHUNK_MASK);
  const lastZ = Math.min(CHUNK_SIZE, dz * CHUNK_SIZE + CHUNK_MASK);
  for (let z = Math.max(-1, dz * CHUNK_SIZE); z <= lastZ; z++) {
    let to = jobColumn(firstX, z);
    const last = columnIndex(lastX, z);
    for (let column = columnIndex(firstX, z); column <= last; column++, to += COLUMN_WORDS) {
      columns[to] = level[column];
      columns[to + ENDS] = (below[column] >>> CHUNK_MASK) | ((above[column] & 1) << 1);
    }
  }
}
