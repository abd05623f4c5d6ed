import { DRILL } from '../../content/earthworks.ts';
import { CUTAWAY } from '../../content/instruments.ts';
import { WATER } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import type { Pose } from '../../core/pose.ts';
import type { CrewView } from '../../protocol/view.ts';
import { borePath } from '../../rules/digging.ts';
import type { Section, Spot } from '../../ui/instruments/feed.ts';
import { surfaceHeight } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import type { Plane } from './plane.ts';

/** The path ends once its floor is this far above the ground. */
const CLEAR_OF_GROUND_M = 1.5;

/** The floor that the drill will cut if the look stays as it is: a spot a voxel, from the nose. */
export function drillPath(world: VoxelWorld, plane: Plane, tank: Pose, crew: CrewView, digPitch: number): Spot[] {
  const path: Spot[] = [];
  for (const { position } of borePath(tank, crew, digPitch, CUTAWAY.aheadM * VOXELS_PER_M, VOXEL_M)) {
    const spot = plane.spotOf(position);
    if (spot.aheadM > CUTAWAY.aheadM) break;
    path.push(spot);
    const { x, z } = cellOf(position);
    if (position.y > Math.max(surfaceHeight(world, x, z), world.waterLevel) * VOXEL_M + CLEAR_OF_GROUND_M) break;
  }
  return path;
}

/** Water gets in through any face of the bore, so this looks a voxel beyond it all round. */
export function firstBreach(world: VoxelWorld, plane: Plane, path: readonly Spot[]): Section['breach'] {
  const halfWidthM = DRILL.boreWidthM / 2 + VOXEL_M;
  // A sloping bore is taller, measured upright.
  const heightM = DRILL.boreHeightM / Math.cos(DRILL.maxPitch);
  for (const spot of path) {
    const bottom = Math.round(spot.heightM * VOXELS_PER_M);
    const top = Math.min(Math.round((spot.heightM + heightM) * VOXELS_PER_M), world.waterLevel - 1);
    for (let leftM = -halfWidthM; leftM <= halfWidthM && bottom <= top; leftM += VOXEL_M) {
      const { x, z } = cellOf(plane.pointAt(spot.aheadM, 0, leftM));
      for (let y = bottom - 1; y <= top; y++) {
        if (world.voxel(x, y, z) === WATER) return { ...spot, distanceM: spot.aheadM - path[0].aheadM };
      }
    }
  }
  return null;
}
