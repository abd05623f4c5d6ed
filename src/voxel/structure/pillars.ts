import { VOXEL_M } from '../../content/units.ts';
import { firstAbove } from '../columns.ts';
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

/** The whole pillars of a column that reach into `fromY` to `toY - 1`. */
export function pillarsBetween(world: VoxelWorld, x: number, z: number, fromY: number, toY: number): Pillar[] {
  const pillars: Pillar[] = [];
  const end = Math.min(toY, world.size.y);
  for (let bottom = firstAbove(world, x, 0, z, 'solid'); bottom < end; ) {
    const top = firstAbove(world, x, bottom, z, 'empty');
    if (top > fromY) pillars.push({ x, z, bottom, top });
    bottom = firstAbove(world, x, top, z, 'solid');
  }
  return pillars;
}

/** The pillars that share a side with this one. */
export function pillarsBeside(world: VoxelWorld, { x, z, bottom, top }: Pillar): Pillar[] {
  const beside: Pillar[] = [];
  for (const [stepX, stepZ] of SIDE_STEPS) beside.push(...pillarsBetween(world, x + stepX, z + stepZ, bottom, top));
  return beside;
}

export function pillarKey(world: VoxelWorld, { x, z, bottom }: Pillar): number {
  return (z * world.size.x + x) * world.size.y + bottom;
}

/** The span across which a pillar bears a tank, in metres: each of its voxels adds its material's strength. */
export function spanLimitM(world: VoxelWorld, { x, z, bottom, top }: Pillar): number {
  let limitM = 0;
  for (let y = bottom; y < top; y++) limitM += world.materialOf(world.voxel(x, y, z)).strength * VOXEL_M;
  return limitM;
}
