import { AIR } from '../../content/palette.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import type { VoxelWorld } from '../world.ts';

/** Voxels apart from the world. Voxel (x, y, z) is at `(z * size.x + x) * size.y + y`. */
export interface Lump {
  readonly size: Vec3;
  readonly voxels: Uint8Array;
}

export interface PlacedLump extends Lump {
  /** Where its voxel (0, 0, 0) lay in whatever it was taken from. */
  readonly corner: Vec3;
}

/** A copy of the voxels in the runs of a `runs` edit. */
export function lumpOfRuns(world: VoxelWorld, runs: readonly number[]): PlacedLump {
  const min = { ...world.size };
  const end = { x: 0, y: 0, z: 0 };
  for (let i = 0; i < runs.length; i += 4) {
    min.x = Math.min(min.x, runs[i]);
    min.z = Math.min(min.z, runs[i + 1]);
    min.y = Math.min(min.y, runs[i + 2]);
    end.x = Math.max(end.x, runs[i] + 1);
    end.z = Math.max(end.z, runs[i + 1] + 1);
    end.y = Math.max(end.y, runs[i + 3]);
  }
  const size = vec3(end.x - min.x, end.y - min.y, end.z - min.z);
  const voxels = new Uint8Array(size.x * size.y * size.z);
  for (let i = 0; i < runs.length; i += 4) {
    const base = ((runs[i + 1] - min.z) * size.x + runs[i] - min.x) * size.y - min.y;
    for (let y = runs[i + 2]; y < runs[i + 3]; y++) voxels[base + y] = world.voxel(runs[i], y, runs[i + 1]);
  }
  return { corner: min, size, voxels };
}

/** AIR outside the lump. */
export function lumpVoxel({ size, voxels }: Lump, x: number, y: number, z: number): number {
  if (x < 0 || y < 0 || z < 0 || x >= size.x || y >= size.y || z >= size.z) return AIR;
  return voxels[(z * size.x + x) * size.y + y];
}

export function forEachVoxel(
  { size, voxels }: Lump,
  onVoxel: (x: number, y: number, z: number, voxel: number) => void,
): void {
  let index = 0;
  for (let z = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++) {
      for (let y = 0; y < size.y; y++, index++) if (voxels[index] !== AIR) onVoxel(x, y, z, voxels[index]);
    }
  }
}

/** Cuts a lump into equal blocks of at most `side` voxels each way, leaving out the empty ones. */
export function dice(lump: Lump, side: number): PlacedLump[] {
  const { size } = lump;
  const [stepX, stepY, stepZ] = [size.x, size.y, size.z].map((extent) => Math.ceil(extent / Math.ceil(extent / side)));
  const blocks: PlacedLump[] = [];
  for (let y = 0; y < size.y; y += stepY) {
    for (let z = 0; z < size.z; z += stepZ) {
      for (let x = 0; x < size.x; x += stepX) {
        const part = vec3(Math.min(stepX, size.x - x), Math.min(stepY, size.y - y), Math.min(stepZ, size.z - z));
        const voxels = new Uint8Array(part.x * part.y * part.z);
        for (let column = 0; column < part.x * part.z; column++) {
          const from = ((z + Math.floor(column / part.x)) * size.x + x + (column % part.x)) * size.y + y;
          voxels.set(lump.voxels.subarray(from, from + part.y), column * part.y);
        }
        if (voxels.some((voxel) => voxel !== AIR)) blocks.push({ corner: vec3(x, y, z), size: part, voxels });
      }
    }
  }
  return blocks;
}
