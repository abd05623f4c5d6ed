import { CUTAWAY_STACKS, FIRST_CUT, TEST_PLAY } from '../../content/editorView.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import type { Bounds } from '../../core/box.ts';
import { clamp } from '../../core/scalar.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { CHUNK_SIZE } from '../../voxel/chunk.ts';
import { floorBelow, surfaceHeight } from '../../voxel/columns.ts';
import { CHUNK_M } from '../../voxel/octree.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';

/** The opening moves by this many stacks at a time, so that a slide of the camera seldom meshes anything. */
const STRIDE_STACKS = 4;
/** Tunnels are looked for in this many columns to each side. */
const SOUNDINGS = 24;

/** The voxels that a cut at `ceiling` leaves out of the picture of a map of `size`; null if none. */
export function cutFor(size: Vec3, ceiling: number, focus: Vec3): Bounds | null {
  if (ceiling >= size.y) return null;
  const side = CUTAWAY_STACKS * CHUNK_SIZE;
  const first = (axis: 'x' | 'z'): number => {
    const middle = Math.round(focus[axis] / CHUNK_M / STRIDE_STACKS) * STRIDE_STACKS * CHUNK_SIZE;
    return clamp(middle - side / 2, 0, size[axis] - side);
  };
  const min = vec3(first('x'), ceiling, first('z'));
  return { min, max: vec3(Math.min(size.x, min.x + side), size.y, Math.min(size.z, min.z + side)) };
}

/** The floor of the highest hollow in a column that has earth over it and room for a tank; null if there is none. */
function tunnelFloor(world: VoxelWorld, x: number, z: number): number | null {
  for (let y = surfaceHeight(world, x, z) - 1; y > 0; y--) {
    if (!world.isSolid(x, y, z) || world.isSolid(x, y - 1, z)) continue;
    const floor = floorBelow(world, x, y - 1, z);
    if (world.materialOf(world.voxel(x, y, z)).isEarth && y - floor >= TEST_PLAY.headroomM * VOXELS_PER_M) return floor;
  }
  return null;
}

/** The height that lays the nearest tunnel open; with none in view, a little under the focus. */
export function bestCutM(world: VoxelWorld, focus: Vec3, rangeM: number): number {
  const step = Math.ceil((clamp(FIRST_CUT.rangeShare * rangeM, ...FIRST_CUT.reachM) * VOXELS_PER_M) / SOUNDINGS);
  const { x, z } = cellOf(focus);
  let best = { heightM: focus.y - FIRST_CUT.depthM, away: Infinity };
  for (let row = -SOUNDINGS; row <= SOUNDINGS; row++) {
    for (let column = -SOUNDINGS; column <= SOUNDINGS; column++) {
      const away = row * row + column * column;
      const floor = away < best.away ? tunnelFloor(world, x + column * step, z + row * step) : null;
      if (floor !== null) best = { heightM: floor * VOXEL_M + TEST_PLAY.headroomM, away };
    }
  }
  return best.heightM;
}
