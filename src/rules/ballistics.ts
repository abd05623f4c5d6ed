import { AIR } from '../content/palette.ts';
import { MOUNTS } from '../content/tankShape.ts';
import { TICK_S, ticks } from '../content/units.ts';
import type { Flight, Weapon } from '../content/weapons.ts';
import { cos, DEGREE, tan } from '../core/angle.ts';
import { type Pose, rotate, toWorld, unrotate } from '../core/pose.ts';
import { clamp } from '../core/scalar.ts';
import {
  add,
  addScaled,
  direction,
  distance,
  flatDistance,
  length,
  normalize,
  pitchOf,
  scale,
  subtract,
  type Vec3,
  vec3,
  yawOf,
} from '../core/vec3.ts';
import { castRay } from '../voxel/ray.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { castAtTanks, type TankPose, turretPose } from './tankGeometry.ts';

export const MAX_FLIGHT_TICKS = ticks(10);
/** Closer to the turret's axis than this, a target's bearing is too touchy to follow. */
const NEAREST_TARGET_M = 3;
/** A shot that ends this near the aim has arrived. */
const ARRIVAL_TOLERANCE_M = 2;
/** A lob is steepened to leave at least this much above the straight line to a high target. */
const LOB_CLEARANCE = 20 * DEGREE;
/** A ray is instant, but whoever leads a target may divide by this. */
const RAY_SPEED_MPS = 12_000;
const STEEPEST_LOB = 85 * DEGREE;

export interface Projectile {
  readonly position: Vec3;
  readonly velocity: Vec3;
}

/** How to lay a weapon on a target, and the shell that then leaves it. Flight starts at the mount's pivot. */
export interface Laying extends Projectile {
  readonly turretYaw: number;
  readonly pitch: number;
  /** 'angle' means that the mount can't tilt far enough. */
  readonly reach: 'inReach' | 'tooFar' | 'tooNear' | 'angle';
}

function launchVelocity(flight: Flight, yaw: number, rangeM: number, riseM: number): Vec3 {
  if (!('gravityMps2' in flight))
    return scale(
      direction(yaw, pitchOf(vec3(0, riseM, rangeM))),
      'speedMps' in flight ? flight.speedMps : RAY_SPEED_MPS,
    );
  const gravity = flight.gravityMps2;
  if (flight.kind === 'direct') {
    const squared = flight.speedMps * flight.speedMps;
    const root = Math.sqrt(
      Math.max(0, squared * squared - gravity * (gravity * rangeM * rangeM + 2 * riseM * squared)),
    );
    return scale(direction(yaw, pitchOf(vec3(0, squared - root, gravity * rangeM))), flight.speedMps);
  }
  const elevation = clamp(pitchOf(vec3(0, riseM, rangeM)) + LOB_CLEARANCE, flight.elevation, STEEPEST_LOB);
  const dropM = Math.max(1, rangeM * tan(elevation) - riseM);
  return scale(direction(yaw, elevation), (rangeM / cos(elevation)) * Math.sqrt(gravity / (2 * dropM)));
}

/** A target out of range is shot at as nearly as the weapon can. */
export function layWeapon(weapon: Weapon, tank: Pose, target: Vec3): Laying {
  const mount = MOUNTS[weapon.mount];
  const axis = turretPose(tank, 0).position;
  const targetRangeM = flatDistance(axis, target);
  const rangeM = clamp(targetRangeM, Math.max(weapon.minRangeM, NEAREST_TARGET_M), weapon.maxRangeM);
  const over = addScaled(axis, direction(yawOf(subtract(target, axis))), rangeM);
  const riseShare = Math.min(1, rangeM / Math.max(targetRangeM, NEAREST_TARGET_M));
  const goal = vec3(over.x, axis.y + (target.y - axis.y) * riseShare, over.z);

  // The pivot swings with the turret, and the turret's yaw depends on the pivot: three rounds settle both.
  let position = axis;
  let velocity = axis;
  let local = axis;
  for (let round = 0; round < 3; round++) {
    if (round > 0) position = toWorld(turretPose(tank, yawOf(local)), mount.pivot);
    const offset = subtract(goal, position);
    velocity = launchVelocity(weapon.flight, yawOf(offset), flatDistance(goal, position), offset.y);
    local = unrotate(tank.rotation, velocity);
  }
  const turretYaw = yawOf(local);
  const wantedPitch = pitchOf(local);
  const pitch = clamp(wantedPitch, mount.minPitch, mount.maxPitch);
  if (pitch !== wantedPitch) {
    velocity = scale(rotate(tank.rotation, direction(turretYaw, pitch)), length(velocity));
    return { position, velocity, turretYaw, pitch, reach: 'angle' };
  }
  const reach = targetRangeM > weapon.maxRangeM ? 'tooFar' : targetRangeM < weapon.minRangeM ? 'tooNear' : 'inReach';
  return { position, velocity, turretYaw, pitch, reach };
}

export interface Impact<Tank> {
  readonly point: Vec3;
  /** Of the ground's face, or back along the shell's path for a tank. */
  readonly normal: Vec3;
  /** null for the ground. */
  readonly tank: Tank | null;
  /** The ground's voxel, or AIR for a tank. */
  readonly voxel: number;
}

/** One tick of flight, exactly on the parabola, and the first thing that it meets. */
export function flyOneTick<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  flight: Flight,
  shell: Projectile,
): Projectile & { readonly impact: Impact<Tank> | null } {
  const velocity = add(shell.velocity, vec3(0, 'gravityMps2' in flight ? -flight.gravityMps2 * TICK_S : 0, 0));
  const travel = scale(add(shell.velocity, velocity), TICK_S / 2);
  const along = normalize(travel);
  const ground = castRay(world, shell.position, along, length(travel));
  const struck = castAtTanks(tanks, shell.position, along, ground?.distanceM ?? length(travel));
  let impact: Impact<Tank> | null = null;
  if (struck) impact = { point: struck.point, normal: scale(along, -1), tank: struck.tank, voxel: AIR };
  else if (ground)
    impact = {
      point: ground.point,
      normal: ground.distanceM > 0 ? ground.normal : scale(along, -1),
      tank: null,
      voxel: ground.voxel,
    };
  return { position: impact?.point ?? add(shell.position, travel), velocity, impact };
}

export interface ShotForecast<Tank> {
  readonly status: 'clear' | 'blocked' | 'tooFar' | 'tooNear' | 'angle';
  /** null if the shell leaves the map. */
  readonly impact: Impact<Tank> | null;
  /** The shell's place at each tick. */
  readonly path: readonly Vec3[];
}

/** Where a shot at `target` would land if nothing moved. `others` leaves out the tank that fires. */
export function forecastShot<Tank extends TankPose>(
  world: VoxelWorld,
  others: readonly Tank[],
  weapon: Weapon,
  tank: Pose,
  target: Vec3,
): ShotForecast<Tank> {
  const laying = layWeapon(weapon, tank, target);
  const path = [laying.position];
  let shell: Projectile = laying;
  let impact: Impact<Tank> | null = null;
  while (!impact && shell.position.y > 0 && path.length <= MAX_FLIGHT_TICKS) {
    const next = flyOneTick(world, weapon.trigger.kind === 'impact' ? others : [], weapon.flight, shell);
    shell = next;
    impact = next.impact;
    path.push(next.position);
  }
  if (laying.reach !== 'inReach') return { status: laying.reach, impact, path };
  const shortM = flatDistance(laying.position, target) - flatDistance(laying.position, shell.position);
  const toleranceM = impact?.tank ? 2 * ARRIVAL_TOLERANCE_M : ARRIVAL_TOLERANCE_M;
  const arrives = shortM <= 0 || distance(shell.position, target) <= toleranceM;
  return { status: arrives ? 'clear' : 'blocked', impact, path };
}
