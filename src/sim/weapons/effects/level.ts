import { TURN } from '../../../core/angle.ts';
import { facing } from '../../../core/pose.ts';
import { length2d } from '../../../core/scalar.ts';
import { addScaled, atHeight, direction, type Vec3, vec3 } from '../../../core/vec3.ts';
import { floorHeightM } from '../../../voxel/columns.ts';
import { centreM } from '../../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { Battlefield } from '../../battlefield.ts';
import type { Zone } from '../armsState.ts';
import { discPoint } from '../spread.ts';
import { dissolve } from './moveEarth.ts';

const RIM_SAMPLES = 16;
/** The most that is taken off in one turn. */
const THICKEST_SLICE_M = 1;

/** The height of the ground around a hill as `position`, and that of its top as `goal`. A gorge on one side doesn't count. */
export function surveyHill(world: VoxelWorld, point: Vec3, radiusM: number): Pick<Zone, 'position' | 'goal'> {
  const heightM = (offset: Vec3): number =>
    floorHeightM(world, atHeight(addScaled(point, offset, radiusM), world.sizeM.y));
  const rim = Array.from({ length: RIM_SAMPLES }, (_, index) => heightM(direction((index * TURN) / RIM_SAMPLES))).sort(
    (a, b) => a - b,
  );
  const count = radiusM * radiusM;
  const topM = Math.max(...rim, ...Array.from({ length: count }, (_, index) => heightM(discPoint(index, count))));
  return {
    position: atHeight(point, Math.min(point.y, rim[RIM_SAMPLES / 2])),
    goal: atHeight(point, topM + THICKEST_SLICE_M),
  };
}

/** One slice, from the top down. What was built of concrete or masonry is left to fall. */
export function shaveHill(field: Battlefield, zone: Zone): void {
  const { position, goal, radiusM, by } = zone;
  const topM = goal.y - zone.done;
  const thicknessM = Math.min(THICKEST_SLICE_M, topM - position.y);
  if (thicknessM <= 0) return;
  zone.done += thicknessM;
  const slice = {
    position: atHeight(position, topM - thicknessM / 2),
    rotation: facing(0),
    halfSize: vec3(radiusM, thicknessM / 2, radiusM),
  };
  dissolve(
    field,
    by,
    { shape: 'box', ...slice },
    ({ isEarth, crushable }, x, z) =>
      Boolean(isEarth || crushable) && length2d(centreM(x) - position.x, centreM(z) - position.z) <= radiusM,
  );
}
