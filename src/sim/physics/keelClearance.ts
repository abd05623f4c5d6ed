import { VOXEL_M } from '../../content/units.ts';
import { type Bounds, clipToSlab } from '../../core/box.ts';
import { rotate, toLocal, toWorld } from '../../core/pose.ts';
import { FORWARD, LEFT, length, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { centreM, firstCentreFrom } from '../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Body } from './body.ts';
import { reachAheadM } from './coasting.ts';
import { KEEL_BEVEL, KEEL_BOX } from './hullBody.ts';

/** A hull that is tipped farther is taken to be touching. */
const LEAST_UPRIGHT = 0.5;

/** From the keel's middle along one of its axes, to the farthest centre of a voxel that it could touch in this step. */
function reachAlongM(hull: Body, axis: Vec3, halfM: number): number {
  return halfM + reachAheadM(hull, axis) + (VOXEL_M / 2) * (Math.abs(axis.x) + Math.abs(axis.y) + Math.abs(axis.z));
}

/** Whether a voxel, and so all below it, passes under the nose or the tail, as rising ground mostly does. */
function isUnderBevel(hull: Body, voxelCentre: Vec3): boolean {
  const { point, normal } = KEEL_BEVEL;
  const { y, z } = toLocal(hull, voxelCentre);
  const outward = rotate(hull.rotation, vec3(0, normal.y, Math.sign(z) * normal.z));
  return (y - point.y) * normal.y + (Math.abs(z) - point.z) * normal.z > reachAlongM(hull, outward, 0);
}

/** Where a hull needs the ground to be solid in this step; null if its keel can touch none, as is usual on its springs. */
export function groundAtKeel(world: VoxelWorld, hull: Body): Bounds | null {
  if (length(hull.velocity) + length(hull.spin) === 0) return null;
  const middle = toWorld(hull, KEEL_BOX.centre);
  const left = rotate(hull.rotation, LEFT);
  const up = rotate(hull.rotation, UP);
  const forward = rotate(hull.rotation, FORWARD);
  const wideM = reachAlongM(hull, left, KEEL_BOX.halfSize.x);
  const highM = reachAlongM(hull, up, KEEL_BOX.halfSize.y);
  const longM = reachAlongM(hull, forward, KEEL_BOX.halfSize.z);
  const halfX = Math.abs(left.x) * wideM + Math.abs(up.x) * highM + Math.abs(forward.x) * longM;
  const halfY = Math.abs(left.y) * wideM + Math.abs(up.y) * highM + Math.abs(forward.y) * longM;
  const halfZ = Math.abs(left.z) * wideM + Math.abs(up.z) * highM + Math.abs(forward.z) * longM;
  const bounds = {
    min: vec3(middle.x - halfX, middle.y - halfY, middle.z - halfZ),
    max: vec3(middle.x + halfX, middle.y + halfY, middle.z + halfZ),
  };
  const isAtFence =
    Math.min(bounds.min.x, bounds.min.y, bounds.min.z, world.sizeM.x - bounds.max.x, world.sizeM.z - bounds.max.z) < 0;
  if (up.y < LEAST_UPRIGHT || isAtFence) return bounds;

  // Each column is cut by the keel's floor and roof, this far under and over the keel's middle plane.
  const depthM = highM / up.y;
  const besideM = wideM + Math.abs(left.y) * depthM;
  const beyondM = longM + Math.abs(forward.y) * depthM;
  const endZ = firstCentreFrom(bounds.max.z) | 0;
  const risePerX = -up.x / up.y;
  const risePerZ = -up.z / up.y;
  for (let z = firstCentreFrom(bounds.min.z) | 0; z < endZ; z++) {
    const offZ = centreM(z) - middle.z;
    // The stretch of this row that lies under the keel.
    const row = { enter: -halfX, exit: halfX };
    clipToSlab(row, offZ * (left.z + risePerZ * left.y), left.x + risePerX * left.y, -besideM, besideM);
    clipToSlab(row, offZ * (forward.z + risePerZ * forward.y), forward.x + risePerX * forward.y, -beyondM, beyondM);
    if (row.enter > row.exit) continue;
    const endX = firstCentreFrom(middle.x + row.exit) | 0;
    for (let x = firstCentreFrom(middle.x + row.enter) | 0; x < endX; x++) {
      const offY = (centreM(x) - middle.x) * risePerX + offZ * risePerZ;
      const top = (firstCentreFrom(middle.y + offY + depthM) - 1) | 0;
      const floor = floorBelow(world, x, top, z);
      if (floor <= firstCentreFrom(middle.y + offY - depthM)) continue;
      if (!isUnderBevel(hull, vec3(centreM(x), centreM(floor - 1), centreM(z)))) return bounds;
    }
  }
  return null;
}
