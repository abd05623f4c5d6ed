import type { Bounds } from '../core/box.ts';
import { firstAbove, floorBelow } from './columns.ts';
import type { VoxelWorld } from './world.ts';

/** An unbroken stretch of solid voxels in one column, from `bottom` to `top - 1`. */
interface Pillar {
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
function pillarsBetween(world: VoxelWorld, x: number, z: number, fromY: number, toY: number): Pillar[] {
  const pillars: Pillar[] = [];
  if (floorBelow(world, x, toY - 1, z) <= fromY) return pillars;
  for (let bottom = firstAbove(world, x, 0, z, 'solid'); bottom < Math.min(toY, world.size.y); ) {
    const top = firstAbove(world, x, bottom, z, 'empty');
    if (top > fromY) pillars.push({ x, z, bottom, top });
    bottom = firstAbove(world, x, top, z, 'solid');
  }
  return pillars;
}

/**
 * The voxels in and beside `around` that no longer join the world's floor face to face, with all that hangs on
 * them, as the runs of a `runs` edit. The search walks pillars, not voxels, and ends at the first that stands on
 * the floor: on open ground that is the very first, so the cost follows the overhang and not the map.
 */
export function findLoosePieces(world: VoxelWorld, around: Bounds): number[] {
  const searchOf = new Map<number, number>();
  const keyOf = ({ x, z, bottom }: Pillar): number => (z * world.size.x + x) * world.size.y + bottom;

  const looseWith = (start: Pillar, search: number): Pillar[] => {
    const piece = [start];
    searchOf.set(keyOf(start), search);
    for (const { x, z, bottom, top } of piece) {
      for (const [stepX, stepZ] of SIDE_STEPS) {
        for (const next of pillarsBetween(world, x + stepX, z + stepZ, bottom, top)) {
          const earlier = searchOf.get(keyOf(next));
          if (earlier === search) continue;
          // A loose piece is always walked whole, so a pillar of an earlier search that this one meets is borne.
          if (next.bottom === 0 || earlier !== undefined) return [];
          searchOf.set(keyOf(next), search);
          piece.push(next);
        }
      }
    }
    return piece;
  };

  const runs: number[] = [];
  for (let z = around.min.z - 1; z <= around.max.z + 1; z++) {
    for (let x = around.min.x - 1; x <= around.max.x + 1; x++) {
      for (const start of pillarsBetween(world, x, z, Math.max(0, around.min.y - 1), around.max.y + 2)) {
        if (start.bottom === 0 || searchOf.has(keyOf(start))) continue;
        for (const pillar of looseWith(start, searchOf.size)) runs.push(pillar.x, pillar.z, pillar.bottom, pillar.top);
      }
    }
  }
  return runs;
}
