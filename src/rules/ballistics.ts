import { AIR } from '../content/palette.ts';
import { MOUNTS, TURRET_PIVOT } from '../content/tankShape.ts';
import type { Flight, Weapon } from '../content/weapons/weapon.ts';
import { cos, DEGREE, tan } from '../core/angle.ts';
import { type Pose, rotate, toWorld, unrotate } from '../core/pose.ts';
import { clamp } from '../core/scalar.ts';
import {
  addScaled,
  DOWN,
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
import type { VoxelWorld } from '../voxel/world.ts';
import { borePitch } from './digging.ts';
import { advanceShot, isSpent } from './flight/advance.ts';
import { fiercenessAt, traceRay } from './flight/ray.ts';
import { type Impact, impactAhead, newShot } from './flight/shot.ts';
import { type TankPose, turretPose } from './tankGeometry.ts';

/** Closer to the turret's axis than this, a target's bearing is too touchy to follow. */
const NEAREST_TARGET_M = 3;
/** A shot that ends this near the aim has arrived. */
const ARRIVAL_TOLERANCE_M = 2;
/** A lob is steepened to leave at least this much above the straight line to a high target. */
const LOB_CLEARANCE = 20 * DEGREE;
/** A ray is instant, but whoever leads a target may divide by this. */
const RAY_SPEED_MPS = 12_000;
/** A torpedo leaves the gun toward the ground. */
const DIVE = -12 * DEGREE;
const STEEPEST_LOB = 85 * DEGREE;

/** How to lay a weapon on a target, and the shell that then leaves it. Flight starts at the mount's pivot. */
export interface Laying {
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** The target, brought within range. */
  readonly goal: Vec3;
  readonly turretYaw: number;
  readonly pitch: number;
  /** 'angle' means that the mount can't tilt far enough. */
  readonly reach: 'inReach' | 'tooFar' | 'tooNear' | 'angle';
}

function launchVelocity(flight: Flight, yaw: number, rangeM: number, riseM: number): Vec3 {
  const sightPitch = pitchOf(vec3(0, riseM, rangeM));
  if (flight.kind === 'ray') return scale(direction(yaw, sightPitch), RAY_SPEED_MPS);
  if (flight.kind === 'guided') return scale(direction(yaw, sightPitch), flight.speedMps);
  if (flight.kind === 'burrow') return scale(direction(yaw, DIVE), flight.speedMps);
  if (flight.kind === 'bore') return scale(direction(yaw, borePitch(sightPitch)), flight.speedMps);
  const gravity = flight.gravityMps2;
  if (flight.kind === 'direct') {
    const squared = flight.speedMps * flight.speedMps;
    const root = Math.sqrt(
      Math.max(0, squared * squared - gravity * (gravity * rangeM * rangeM + 2 * riseM * squared)),
    );
    return scale(direction(yaw, pitchOf(vec3(0, squared - root, gravity * rangeM))), flight.speedMps);
  }
  const elevation = clamp(sightPitch + LOB_CLEARANCE, flight.elevation, STEEPEST_LOB);
  const dropM = Math.max(1, rangeM * tan(elevation) - riseM);
  return scale(direction(yaw, elevation), (rangeM / cos(elevation)) * Math.sqrt(gravity / (2 * dropM)));
}

/** A target out of range is shot at as nearly as the weapon can. */
export function layWeapon(weapon: Weapon, tank: Pose, target: Vec3, maxRangeM = weapon.maxRangeM): Laying {
  const mount = MOUNTS[weapon.mount];
  const axis = toWorld(tank, TURRET_PIVOT);
  const targetRangeM = flatDistance(axis, target);
  const rangeM = clamp(targetRangeM, Math.max(weapon.minRangeM, NEAREST_TARGET_M), maxRangeM);
  const over = addScaled(axis, direction(yawOf(subtract(target, axis))), rangeM);
  const riseShare = Math.min(1, rangeM / Math.max(targetRangeM, NEAREST_TARGET_M));
  const overM = weapon.trigger.kind === 'height' ? weapon.trigger.overM : 0;
  const goal = vec3(over.x, axis.y + (target.y - axis.y) * riseShare + overM, over.z);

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
    return { position, velocity, goal, turretYaw, pitch, reach: 'angle' };
  }
  const reach = targetRangeM > maxRangeM ? 'tooFar' : targetRangeM < weapon.minRangeM ? 'tooNear' : 'inReach';
  return { position, velocity, goal, turretYaw, pitch, reach };
}

export type { Impact };

export interface ShotForecast<Tank> {
  readonly status: 'clear' | 'blocked' | 'tooFar' | 'tooNear' | 'angle';
  /** Where it first goes off, or the ground under an air burst. null if it leaves the map. */
  readonly impact: Impact<Tank> | null;
  /** The shell's place at each tick, through every bounce, roll and hop. A ray has only its two ends. */
  readonly path: readonly Vec3[];
}

interface Course<Tank> extends Omit<ShotForecast<Tank>, 'status'> {
  /** The places by which it is judged to have reached the aim: its first touch, and where it goes off. */
  readonly stops: readonly Vec3[];
}

function courseOfRay<Tank extends TankPose>(
  world: VoxelWorld,
  others: readonly Tank[],
  weapon: Weapon,
  { position, velocity }: Laying,
): Course<Tank> {
  const { hulls, ground, end } = traceRay(world, others, weapon, position, normalize(velocity));
  return { impact: hulls[0] ?? ground, path: [position, end], stops: [end] };
}

function courseOfShell<Tank extends TankPose>(
  world: VoxelWorld,
  others: readonly Tank[],
  weapon: Weapon,
  { position, velocity, goal }: Laying,
): Course<Tank> {
  const shot = newShot(position, velocity, goal);
  const path = [position];
  let touch: Vec3 | undefined;
  let impact: Impact<Tank> | null = null;
  while (!isSpent(shot)) {
    const outcome = advanceShot(world, others, weapon, shot);
    path.push(shot.position);
    if (!outcome) continue;
    touch ??= outcome.impact.point;
    if (outcome.kind !== 'glance' || shot.stage === 'clinging') impact ??= outcome.impact;
    if (outcome.kind === 'burst' || shot.stage === 'clinging') break;
  }
  if (weapon.trigger.kind === 'height' && impact?.voxel === AIR && !impact.tank)
    impact = impactAhead(world, others, shot.position, DOWN, world.sizeM.y) ?? impact;
  return { impact, path, stops: [touch ?? shot.position, impact?.point ?? shot.position] };
}

/** Where a shot at `target` would land if nothing moved. `others` leaves out the tank that fires. */
export function forecastShot<Tank extends TankPose>(
  world: VoxelWorld,
  others: readonly Tank[],
  weapon: Weapon,
  tank: Pose,
  target: Vec3,
): ShotForecast<Tank> {
  const laying = layWeapon(weapon, tank, target, weapon.maxRangeM * fiercenessAt(world, weapon, tank.position));
  const { impact, path, stops } = (weapon.flight.kind === 'ray' ? courseOfRay : courseOfShell)(
    world,
    others,
    weapon,
    laying,
  );
  if (laying.reach !== 'inReach') return { status: laying.reach, impact, path };
  const toleranceM = impact?.tank ? 2 * ARRIVAL_TOLERANCE_M : ARRIVAL_TOLERANCE_M;
  // A torpedo ends under its aim, and not on it.
  const gapM = weapon.flight.kind === 'burrow' ? flatDistance : distance;
  const arrives = (stop: Vec3): boolean =>
    flatDistance(laying.position, stop) >= flatDistance(laying.position, target) || gapM(stop, target) <= toleranceM;
  return { status: stops.some(arrives) ? 'clear' : 'blocked', impact, path };
}
