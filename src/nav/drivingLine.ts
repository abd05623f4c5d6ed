import { ROUTING } from '../content/navigation.ts';
import { addScaled, flatDistance, leftOf, mix, normalize, scale, type Vec3, vec3 } from '../core/vec3.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { rideHeightM, traceGround } from './footing.ts';
import type { Mobility } from './traveller.ts';

export const POINT_SPACING_M = 2;
const RELAXING_ROUNDS = 2;

/**
 * A shortest path grazes every corner, which suits a point and not a 6.5 m hull. This spaces points evenly along it,
 * moves them away from walls and drops, and rounds the bends, so that a tank enters a tunnel or a bridge straight.
 */
export function drivingLine(world: VoxelWorld, mobility: Mobility, corners: readonly Vec3[]): Vec3[] {
  let points = evenPoints(world, mobility, corners);
  for (let round = 0; round < RELAXING_ROUNDS; round++) {
    points = points.map((_, index, line) => centred(world, mobility, line, index)).map(smoothed);
  }
  return points;
}

function evenPoints(world: VoxelWorld, mobility: Mobility, corners: readonly Vec3[]): Vec3[] {
  const points: Vec3[] = [];
  const addOnGround = ({ x, z }: Vec3): void => {
    points.push(vec3(x, rideHeightM(world, mobility, x, (points.at(-1) ?? corners[0]).y, z), z));
  };
  let intoLegM = 0;
  for (let leg = 1; leg < corners.length; leg++) {
    const legM = flatDistance(corners[leg - 1], corners[leg]);
    for (; intoLegM < legM; intoLegM += POINT_SPACING_M)
      addOnGround(mix(corners[leg - 1], corners[leg], intoLegM / legM));
    intoLegM -= legM;
  }
  addOnGround(corners[corners.length - 1]);
  return points;
}

function centred(world: VoxelWorld, mobility: Mobility, line: readonly Vec3[], index: number): Vec3 {
  const point = line[index];
  const before = line[Math.max(0, index - 1)];
  const after = line[Math.min(line.length - 1, index + 1)];
  const left = leftOf(normalize(vec3(after.x - before.x, 0, after.z - before.z)));
  const leftRoomM = traceGround(world, point, left, ROUTING.clearanceM, mobility).lengthM;
  const rightRoomM = traceGround(world, point, scale(left, -1), ROUTING.clearanceM, mobility).lengthM;
  if (leftRoomM === rightRoomM) return point;
  const { x, z } = addScaled(point, left, (leftRoomM - rightRoomM) / 2);
  return vec3(x, rideHeightM(world, mobility, x, point.y, z), z);
}

function smoothed(point: Vec3, index: number, line: readonly Vec3[]): Vec3 {
  if (index === 0 || index === line.length - 1) return point;
  return mix(point, mix(line[index - 1], line[index + 1], 0.5), 0.5);
}
