import { MATERIALS, type Material } from '../content/materials.ts';
import { AIR, FIRST_SOLID, type Palette } from '../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { HASH_START, hashWord, hashWords } from '../core/hash.ts';
import { scale, type Vec3, vec3 } from '../core/vec3.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, type Chunk, columnIndex, shareChunk, uniformChunk } from './chunk.ts';
import { Octree } from './octree.ts';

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
  readonly palette: Palette;
  /** Only a tide changes it. */
  waterLevel: number;
  readonly chunkCounts: Vec3;
  readonly chunks: Chunk[];
  readonly octree: Octree;
  // A `Vec3`'s fields are boxed floats. The look-ups, which everything leans on, index with these whole copies.
  private readonly width: number;
  private readonly height: number;
  private readonly depth: number;
  private readonly materials: readonly Material[];
  private readonly chunkHashes: { version: number; hash: number }[];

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
    this.chunkHashes = this.chunks.map(() => ({ version: -1, hash: 0 }));
    for (let index = 0; index < count; index++) this.noteWritten(index);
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

  /** Keeps the octree true. Whoever writes to a chunk calls this afterwards. */
  noteWritten(index: number): void {
    const { x, y, z } = this.chunkCoordinates(index);
    this.octree.setOccupied(x, y, z, this.chunks[index].solidCount > 0);
  }

  contains(x: number, y: number, z: number): boolean {
    return x >= 0 && y >= 0 && z >= 0 && x < this.width && y < this.height && z < this.depth;
  }

  /** Outside the world is air. */
  voxel(x: number, y: number, z: number): number {
    if (!this.contains(x, y, z)) return AIR;
    return this.chunks[this.chunkIndexAt(x, y, z)].voxels[(columnIndex(x, z) << CHUNK_SHIFT) | (y & CHUNK_MASK)];
  }

  voxelAt(point: Vec3): number {
    return this.voxel(voxelOf(point.x), voxelOf(point.y), voxelOf(point.z));
  }

  /** The solid bits of the 32 voxels of column (x, z) in chunk layer `cy`. */
  solidWord(x: number, cy: number, z: number): number {
    const y = cy << CHUNK_SHIFT;
    return this.contains(x, y, z) ? this.chunks[this.chunkIndexAt(x, y, z)].solid[columnIndex(x, z)] : 0;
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
    this.chunks.forEach(({ voxels, version }, index) => {
      const cached = this.chunkHashes[index];
      if (cached.version !== version) {
        cached.version = version;
        cached.hash = hashWords(HASH_START, new Int32Array(voxels.buffer, voxels.byteOffset, voxels.length / 4));
      }
      hash = hashWord(hash, cached.hash);
    });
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
