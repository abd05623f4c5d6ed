import { VOXEL_M } from '../../content/units.ts';
import { lowestBit } from '../../core/bits.ts';
import { CHUNK_SHIFT, columnIndex, solidOf, voxelIn } from '../chunk.ts';
import type { VoxelWorld } from '../world.ts';

/** An unbroken stretch of solid voxels in one column, from `bottom` to `top - 1`. At 0 it stands on the world's floor. */
export interface Pillar {
  readonly x: number;
  readonly z: number;
  readonly bottom: number;
  readonly top: number;
}

export const SIDE_STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The whole pillars of a column that reach into `fromY` to `toY - 1`, added to any that are given. */
export function pillarsBetween(
  world: VoxelWorld,
  x: number,
  z: number,
  fromY: number,
  toY: number,
  pillars: Pillar[] = [],
): Pillar[] {
  if (!world.contains(x, 0, z)) return pillars;
  const stack = world.chunkIndexAt(x, 0, z);
  const column = columnIndex(x, z);
  let bottom = -1;
  for (let cy = 0; cy < world.height >> CHUNK_SHIFT; cy++) {
    const word = solidOf(world.chunks[stack + cy], column);
    // Each set bit is a change between air and ground, from the voxel below.
    for (let changes = word ^ ((word << 1) | (bottom < 0 ? 0 : 1)); changes !== 0; changes &= changes - 1) {
      const y = (cy << CHUNK_SHIFT) + lowestBit(changes);
      if (bottom >= 0 && y > fromY) pillars.push({ x, z, bottom, top: y });
      if (y >= toY) return pillars;
      bottom = bottom < 0 ? y : -1;
    }
  }
  if (bottom >= 0 && world.height > fromY) pillars.push({ x, z, bottom, top: world.height });
  return pillars;
}

/** The pillars that share a side with this one. */
export function pillarsBeside(world: VoxelWorld, { x, z, bottom, top }: Pillar): Pillar[] {
  const beside: Pillar[] = [];
  for (const step of SIDE_STEPS) pillarsBetween(world, x + step[0], z + step[1], bottom, top, beside);
  return beside;
}

export function pillarKey(world: VoxelWorld, { x, z, bottom }: Pillar): number {
  return (z * world.width + x) * world.height + bottom;
}

/** The span across which a pillar bears a tank, in metres: each of its voxels adds its material's strength. */
export function spanLimitM(world: VoxelWorld, { x, z, bottom, top }: Pillar): number {
  const stack = world.chunkIndexAt(x, 0, z);
  const column = columnIndex(x, z);
  let strength = 0;
  for (let y = bottom; y < top; y++) {
    strength += world.materialOf(voxelIn(world.chunks[stack + (y >> CHUNK_SHIFT)], column, y)).strength;
  }
  return strength * VOXEL_M;
}
