import { TIDE } from '../../content/objectives.ts';
import { WATER } from '../../content/palette.ts';
import { SPRINGS } from '../../content/tank.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { GRAVITY_MPS2, TICK_S, VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { rotate, toWorld } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { add, addScaled, atHeight, cross, dot, scale, subtract, UP, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { applyTwist, centreOfMass } from '../physics/impulse.ts';
import type { Chassis } from '../state.ts';

/** Each wheel's ray starts this high, inside the hull, where no ground can be. */
const RAY_START_M = 1.5;
const WHEELS = [1, -1].flatMap((side) => TRACKS.wheelZ.map((z) => vec3(side * TRACKS.offsetM, RAY_START_M, z)));

const ANGULAR_FREQUENCY = TURN * SPRINGS.frequencyHz;
const STIFFNESS = ANGULAR_FREQUENCY * ANGULAR_FREQUENCY;
const DAMPING = 2 * SPRINGS.dampingRatio * ANGULAR_FREQUENCY;
/** How far the tank's own weight presses the springs. */
const SAG_M = GRAVITY_MPS2 / STIFFNESS;
/** Smoothing can lift the floor by about a step above where the ray found it. */
const RAY_LENGTH_M = RAY_START_M + SAG_M + VOXEL_M;
const SMOOTHING_RADIUS = 2;
const SURFACE_LAGS = [0, TIDE.voxelsPerSweep];

/**
 * The floor near a point as a track feels it: a tent-weighted mean of the columns within a metre, which turns
 * steps into a slope. Walls and drops (floors over a metre up or down) are left out. null if all are.
 */
function smoothFloorM(world: VoxelWorld, point: Vec3): number | null {
  const atX = point.x * VOXELS_PER_M - 0.5;
  const atZ = point.z * VOXELS_PER_M - 0.5;
  const level = Math.round(point.y * VOXELS_PER_M) | 0;
  let sum = 0;
  let weights = 0;
  for (let z = (Math.floor(atZ) | 0) - SMOOTHING_RADIUS + 1; z < atZ + SMOOTHING_RADIUS; z++) {
    for (let x = (Math.floor(atX) | 0) - SMOOTHING_RADIUS + 1; x < atX + SMOOTHING_RADIUS; x++) {
      const floor = floorBelow(world, x, level + SMOOTHING_RADIUS, z);
      if (Math.abs(floor - level) > SMOOTHING_RADIUS) continue;
      const weight = (SMOOTHING_RADIUS - Math.abs(x - atX)) * (SMOOTHING_RADIUS - Math.abs(z - atZ));
      sum += weight * floor;
      weights += weight;
    }
  }
  return weights > 0 ? (sum / weights) * VOXEL_M : null;
}

interface Footing {
  /** Of the wheel, above its resting place. */
  readonly liftM: number;
  readonly grip: number;
}

function groundUnder(world: VoxelWorld, origin: Vec3, up: Vec3): Footing | null {
  const hit = castRay(world, origin, scale(up, -1), RAY_LENGTH_M);
  const floorM = hit && hit.distanceM > 0 ? smoothFloorM(world, hit.point) : null;
  if (!hit || floorM === null) return null;
  return { liftM: RAY_START_M - hit.distanceM + (floorM - hit.point.y) * up.y, grip: world.materialOf(hit.voxel).grip };
}

/** A hull that has plunged under is lifted gently back up. Until a tide's sweep gets here, the water is a step lower. */
function waterUnder(world: VoxelWorld, origin: Vec3): Footing | null {
  for (const lag of SURFACE_LAGS) {
    const surfaceM = (world.waterLevel - lag) * VOXEL_M;
    if (world.voxelAt(atHeight(origin, Math.min(origin.y, surfaceM - VOXEL_M / 2))) !== WATER) continue;
    return { liftM: Math.min(2 * SAG_M, RAY_START_M - origin.y + surfaceM), grip: 1 };
  }
  return null;
}

/** Lets the springs push for a tick, and sets `load` and `wheelLiftM`. Returns the grip of the ground they stand on. */
export function applySprings(world: VoxelWorld, chassis: Chassis, skims: boolean): number {
  const up = rotate(chassis.rotation, UP);
  const centre = centreOfMass(chassis);
  let push = 0;
  let grip = 0;
  let leverage = ZERO;
  WHEELS.forEach((wheel, index) => {
    const origin = toWorld(chassis, wheel);
    const ground = groundUnder(world, origin, up);
    const water = skims && up.y > 0 ? waterUnder(world, origin) : null;
    const footing = water && water.liftM > (ground?.liftM ?? -Infinity) ? water : ground;
    chassis.wheelLiftM[index] = Math.max(-SAG_M, footing?.liftM ?? -SAG_M);
    if (!footing || footing.liftM <= -SAG_M) return;
    const { liftM } = footing;
    const arm = subtract(origin, centre);
    // Damping the hull's own motion, not the ray's change of length, keeps steps from kicking it.
    const risingMps = dot(add(chassis.velocity, cross(chassis.spin, arm)), up);
    const force = STIFFNESS * (liftM + SAG_M) - DAMPING * risingMps;
    const share = clamp(force, 0, SPRINGS.maxLoadFactor * GRAVITY_MPS2) / WHEELS.length;
    push += share;
    grip += share * footing.grip;
    leverage = addScaled(leverage, arm, share);
  });
  chassis.velocity = addScaled(chassis.velocity, up, push * TICK_S);
  applyTwist(chassis, scale(cross(leverage, up), TICK_S));
  chassis.load = push / GRAVITY_MPS2;
  return push > 0 ? grip / push : 1;
}
