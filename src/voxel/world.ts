import { MATERIALS, type Material } from '../content/materials.ts';
import { AIR, FIRST_SOLID, type Palette } from '../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { HASH_START, hashWord } from '../core/hash.ts';
import { scale, type Vec3, vec3 } from '../core/vec3.ts';
import {
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  type Chunk,
  chunkHash,
  columnIndex,
  packChunk,
  shareChunk,
  solidOf,
  uniformChunk,
  voxelIn,
} from './chunk.ts';
import { Octree } from './octree.ts';

/** Enough for every drill and every barrage of a large battle to stay in open chunks. */
export const MOST_OPEN_CHUNKS = 192;

export interface WorldLayout {
  /** In voxels; each a multiple of 32. */
  readonly size: Vec3;
  readonly palette: Palette;
  /** Only voxels with a y below this can be wet. */
  readonly waterLevel: number;
}

/** A world as plain data. */
export interface WorldData extends WorldLayout {
  /** Stack after stack, each bottom first, with x running faster than z. */
  readonly chunks: readonly Chunk[];
}

/** The terrain. Arguments named x, y and z are whole voxel coordinates; a `Vec3` point is in metres. */
export class VoxelWorld implements WorldLayout {
  readonly size: Vec3;
  readonly sizeM: Vec3;
  palette: Palette;
  /** Only a tide changes it. */
  waterLevel: number;
  readonly chunkCounts: Vec3;
  readonly chunks: Chunk[];
  readonly octree: Octree;
  // A `Vec3`'s fields are boxed floats. The look-ups, which everything leans on, index with these whole copies.
  readonly width: number;
  readonly height: number;
  private readonly depth: number;
  /** Row by row, one more than each column's `surfaceHeight`, or 0 until that is asked for. See `rememberSurface`. */
  surface: Uint16Array | null = null;
  private materials: readonly Material[];
  /** The chunks that may be open, the one that was written to longest ago first. */
  private readonly written = new Set<number>();

  /** Without `chunks` the world is all air. `data` is never written to. */
  constructor(data: WorldLayout & Partial<WorldData>) {
    this.size = data.size;
    this.width = data.size.x | 0;
    this.height = data.size.y | 0;
    this.depth = data.size.z | 0;
    this.sizeM = scale(data.size, VOXEL_M);
    this.palette = data.palette;
    this.materials = data.palette.map((entry) => MATERIALS[entry.material]);
    this.waterLevel = data.waterLevel;
    this.chunkCounts = scale(data.size, 1 / CHUNK_SIZE);
    this.octree = new Octree(this.chunkCounts);
    const count = this.chunkCounts.x * this.chunkCounts.y * this.chunkCounts.z;
    this.chunks = data.chunks?.map(shareChunk) ?? Array.from({ length: count }, () => uniformChunk(AIR));
    for (let index = 0; index < count; index++) this.noteWritten(index);
  }

  /**
   * Two bytes a column for quicker floors, which a match asks for thousands of times a tick. From then on the world is
   * changed by edits alone, which say what to forget.
   */
  rememberSurface(): void {
    this.surface = new Uint16Array(this.width * this.depth);
  }

  forgetSurface(x: number, z: number): void {
    if (this.surface) this.surface[z * this.width + x] = 0;
  }

  /** Only the editor changes a world's palette. */
  setPalette(palette: Palette): void {
    this.palette = palette;
    this.materials = palette.map((entry) => MATERIALS[entry.material]);
  }

  chunkIndex(cx: number, cy: number, cz: number): number {
    return (cz * (this.width >> CHUNK_SHIFT) + cx) * (this.height >> CHUNK_SHIFT) + cy;
  }

  chunkCoordinates(index: number): Vec3 {
    const stack = Math.floor(index / this.chunkCounts.y);
    return vec3(stack % this.chunkCounts.x, index % this.chunkCounts.y, Math.floor(stack / this.chunkCounts.x));
  }

  /** The index of the chunk that holds a voxel inside the world. */
  chunkIndexAt(x: number, y: number, z: number): number {
    return this.chunkIndex(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, z >> CHUNK_SHIFT);
  }

  /** Keeps the octree true, and all but the latest chunks packed. Whoever writes to a chunk calls this afterwards. */
  noteWritten(index: number): void {
    const { x, y, z } = this.chunkCoordinates(index);
    this.octree.setOccupied(x, y, z, this.chunks[index].solidCount > 0);
    if (this.chunks[index].writtenCount === 0) return;
    this.written.delete(index);
    if (this.written.add(index).size <= MOST_OPEN_CHUNKS) return;
    const [oldest] = this.written;
    this.written.delete(oldest);
    packChunk(this.chunks[oldest]);
  }

  contains(x: number, y: number, z: number): boolean {
    return x >= 0 && y >= 0 && z >= 0 && x < this.width && y < this.height && z < this.depth;
  }

  /** Outside the world is air. */
  voxel(x: number, y: number, z: number): number {
    if (!this.contains(x, y, z)) return AIR;
    return voxelIn(this.chunks[this.chunkIndexAt(x, y, z)], columnIndex(x, z), y);
  }

  voxelAt(point: Vec3): number {
    return this.voxel(voxelOf(point.x), voxelOf(point.y), voxelOf(point.z));
  }

  /** The solid bits of the 32 voxels of column (x, z) in chunk layer `cy`. */
  solidWord(x: number, cy: number, z: number): number {
    const y = cy << CHUNK_SHIFT;
    return this.contains(x, y, z) ? solidOf(this.chunks[this.chunkIndexAt(x, y, z)], columnIndex(x, z)) : 0;
  }

  isSolid(x: number, y: number, z: number): boolean {
    return ((this.solidWord(x, y >> CHUNK_SHIFT, z) >>> (y & CHUNK_MASK)) & 1) === 1;
  }

  materialOf(solidVoxel: number): Material {
    return this.materials[solidVoxel - FIRST_SOLID];
  }

  /** A tank drives through trees, so they are neither wall nor floor. */
  isCrushable(solidVoxel: number): boolean {
    return this.materialOf(solidVoxel).crushable === true;
  }

  /** Reads only the chunks that changed since the last call. */
  hash(): number {
    let hash = HASH_START;
    for (const chunk of this.chunks) hash = hashWord(hash, chunkHash(chunk));
    return hash;
  }

  /** Shares the voxels until either side writes. */
  snapshot(): WorldData {
    const { size, palette, waterLevel } = this;
    return { size, palette, waterLevel, chunks: this.chunks.map(shareChunk) };
  }
}

/** The voxel that holds a coordinate. `| 0` keeps it a machine integer. */
export function voxelOf(metres: number): number {
  return Math.floor(metres * VOXELS_PER_M) | 0;
}

/** The voxel that holds a point. */
export function cellOf(point: Vec3): Vec3 {
  return vec3(voxelOf(point.x), voxelOf(point.y), voxelOf(point.z));
}
