import { HULL_BOX, TURRET_BOX, TURRET_PIVOT } from '../content/tankShape.ts';
import { VOXEL_M } from '../content/units.ts';
import { type Box, clipToBox, type Interval } from '../core/box.ts';
import { compose, facing, type Pose, toLocal, toWorld } from '../core/pose.ts';
import { clamp } from '../core/scalar.ts';
import { addScaled, distance, dot, subtract, type Vec3, vec3 } from '../core/vec3.ts';

/** A tank or a wreck, as far as its shape goes. */
export interface TankPose extends Pose {
  readonly turretYaw: number;
}

/** No part of a hit box is farther than this from the hull's origin. */
export const TANK_RADIUS_M = 4.2;

const CENTRE = vec3(0, 1.3, 0);

/** The middle of the tank's bulk: the point to aim at. */
export function tankCentre(tank: Pose): Vec3 {
  return toWorld(tank, CENTRE);
}

export function turretPose(tank: Pose, turretYaw: number): Pose {
  return { position: toWorld(tank, TURRET_PIVOT), rotation: compose(tank.rotation, facing(turretYaw)) };
}

export function hullBox(tank: Pose): Box {
  return { position: toWorld(tank, HULL_BOX.centre), rotation: tank.rotation, halfSize: HULL_BOX.halfSize };
}

export function turretBox(tank: TankPose): Box {
  const turret = turretPose(tank, tank.turretYaw);
  return { position: toWorld(turret, TURRET_BOX.centre), rotation: turret.rotation, halfSize: TURRET_BOX.halfSize };
}

interface TankHit<Tank> {
  readonly tank: Tank;
  readonly distanceM: number;
  readonly point: Vec3;
}

/** The first hull or turret along a unit direction. */
export function castAtTanks<Tank extends TankPose>(
  tanks: readonly Tank[],
  origin: Vec3,
  along: Vec3,
  maxDistanceM: number,
): TankHit<Tank> | null {
  let nearest: TankHit<Tank> | null = null;
  for (const tank of tanks) {
    if (distance(tank.position, origin) > maxDistanceM + TANK_RADIUS_M) continue;
    const passing = clamp(dot(subtract(tank.position, origin), along), 0, maxDistanceM);
    if (distance(addScaled(origin, along, passing), tank.position) > TANK_RADIUS_M) continue;
    for (const box of [hullBox(tank), turretBox(tank)]) {
      const inside: Interval = { enter: 0, exit: nearest?.distanceM ?? maxDistanceM };
      clipToBox(inside, box, origin, along);
      if (inside.enter > inside.exit) continue;
      nearest = { tank, distanceM: inside.enter, point: addScaled(origin, along, inside.enter) };
    }
  }
  return nearest;
}

/** The tracks ride over anything lower than this, so it doesn't count as inside. */
const TRACK_STEP_M = 0.45;

export function isInsideTank(tank: Pose, point: Vec3): boolean {
  const { x, y, z } = toLocal(tank, point);
  const { halfSize } = HULL_BOX;
  const roofM = TURRET_PIVOT.y + 2 * TURRET_BOX.halfSize.y;
  const marginM = VOXEL_M / 2;
  return (
    y > TRACK_STEP_M && y < roofM + marginM && Math.abs(x) < halfSize.x + marginM && Math.abs(z) < halfSize.z + marginM
  );
}
