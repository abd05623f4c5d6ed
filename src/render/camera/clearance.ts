import { FIRST_SOLID, paletteEntry } from '../../content/palette.ts';
import { atHeight, distance, mix, type Vec3 } from '../../core/vec3.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { type VoxelWorld, voxelOf } from '../../voxel/world.ts';

const STEP_M = 0.25;
const REFINEMENTS = 5;

/** Trees don't count: a camera that dodged each of them would never be still. */
function blocksCamera(world: VoxelWorld, voxel: number): boolean {
  if (voxel < FIRST_SOLID) return false;
  const { material } = paletteEntry(world.palette, voxel);
  return material !== 'foliage' && material !== 'wood';
}

/** Whether the upright box around `centre` is free of ground. */
export function isClear(world: VoxelWorld, centre: Vec3, halfSize: Vec3): boolean {
  const bottom = voxelOf(centre.y - halfSize.y);
  const top = voxelOf(centre.y + halfSize.y);
  for (let z = voxelOf(centre.z - halfSize.z); z <= voxelOf(centre.z + halfSize.z); z++) {
    for (let x = voxelOf(centre.x - halfSize.x); x <= voxelOf(centre.x + halfSize.x); x++) {
      for (let y = floorBelow(world, x, top, z) - 1; y >= bottom; y--) {
        if (blocksCamera(world, world.voxel(x, y, z))) return false;
      }
    }
  }
  return true;
}

/** How far a box that is clear at `from` can slide toward `to`. It is clear where it stops. */
export function clearRunM(world: VoxelWorld, from: Vec3, to: Vec3, halfSize: Vec3): number {
  const lengthM = distance(from, to);
  const isClearAt = (runM: number): boolean => isClear(world, mix(from, to, runM / lengthM), halfSize);
  let clearM = 0;
  while (clearM < lengthM) {
    let nextM = Math.min(lengthM, clearM + STEP_M);
    if (isClearAt(nextM)) {
      clearM = nextM;
      continue;
    }
    for (let round = 0; round < REFINEMENTS; round++) {
      const middleM = (clearM + nextM) / 2;
      if (isClearAt(middleM)) clearM = middleM;
      else nextM = middleM;
    }
    break;
  }
  return clearM;
}

/** The clear place that is reached by sliding from `from` toward `to`. */
export function slide(world: VoxelWorld, from: Vec3, to: Vec3, halfSize: Vec3): Vec3 {
  const runM = clearRunM(world, from, to, halfSize);
  return runM === 0 ? from : mix(from, to, runM / distance(from, to));
}

const SEARCH_STEP_M = 0.5;
const SEARCH_RINGS = 4;

/** `point` if it is clear, else a clear place close by, else the first one above it. */
export function nearestClear(world: VoxelWorld, point: Vec3, halfSize: Vec3): Vec3 {
  for (let ring = 0; ring <= SEARCH_RINGS; ring++) {
    const offsets = ring === 0 ? [0] : [0, ring * SEARCH_STEP_M, -ring * SEARCH_STEP_M];
    for (const x of offsets) {
      for (const z of offsets) {
        for (const y of offsets) {
          const place = { x: point.x + x, y: point.y + y, z: point.z + z };
          if (isClear(world, place, halfSize)) return place;
        }
      }
    }
  }
  let above = point;
  while (!isClear(world, above, halfSize)) above = atHeight(above, above.y + SEARCH_STEP_M);
  return above;
}
