import { FIRST_SOLID } from '../../content/palette.ts';
import { TICK_S, ticks } from '../../content/units.ts';
import {
  add,
  addScaled,
  atHeight,
  length,
  limitLength,
  normalize,
  scale,
  UP,
  type Vec3,
  vec3,
} from '../../core/vec3.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { TankPose } from '../tankGeometry.ts';
import { burstInPlace, enterStage, hullAhead, type Impact, type Outcome, type Shot } from './shot.ts';

const ROLLING = { pullMps2: 24, dragPerS: 1.1, restMps: 0.7, settleTicks: ticks(0.6), rebound: 0.3 };
/** It lies this far off the floor, climbs a step this high, and drops this fast. */
const LIE_M = 0.3;
const STEP_M = 0.7;
const DROP_MPS = 14;
/** Under half a voxel a tick, so that it can't step over a wall. */
const FASTEST_MPS = 14;
const FEEL_M = 1.5;
const BUMPER_M = 0.7;

export function levelHeading(velocity: Vec3): Vec3 {
  return normalize(atHeight(velocity, 0));
}

/** Level and downhill, as long as the slope is steep, up to 1. It reads the floor at hand, and so works in tunnels. */
export function downhillAt(world: VoxelWorld, point: Vec3): Vec3 {
  const floorM = (x: number, z: number): number => floorHeightM(world, add(point, vec3(x, STEP_M, z)));
  const fall = vec3(floorM(-FEEL_M, 0) - floorM(FEEL_M, 0), 0, floorM(0, -FEEL_M) - floorM(0, FEEL_M));
  return limitLength(scale(fall, 1 / (2 * FEEL_M)), 1);
}

/** One tick along the floor at a level velocity; null against a wall. */
export function slideOn(world: VoxelWorld, from: Vec3, velocity: Vec3): Vec3 | null {
  const probe = addScaled(addScaled(from, limitLength(velocity, FASTEST_MPS), TICK_S), UP, STEP_M);
  if (world.voxelAt(probe) >= FIRST_SOLID) return null;
  return atHeight(probe, Math.max(floorHeightM(world, probe) + LIE_M, from.y - DROP_MPS * TICK_S));
}

export function startRolling(shot: Shot, { point, normal }: Impact<unknown>, onMps: number): void {
  enterStage(shot, 'rolling');
  shot.position = addScaled(point, normal, LIE_M);
  shot.velocity = scale(levelHeading(shot.velocity), onMps);
}

export function roll<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  shot: Shot,
): Outcome<Tank> | null {
  const downhill = downhillAt(world, shot.position);
  shot.velocity = addScaled(scale(shot.velocity, 1 - ROLLING.dragPerS * TICK_S), downhill, ROLLING.pullMps2 * TICK_S);
  const impact = hullAhead(tanks, shot.position, normalize(shot.velocity), BUMPER_M);
  if (impact) return { kind: 'burst', impact };
  const next = slideOn(world, shot.position, shot.velocity);
  const isDropping = next !== null && next.y < shot.position.y;
  if (next) shot.position = next;
  else shot.velocity = scale(shot.velocity, -ROLLING.rebound);
  const isAtRest = !isDropping && length(shot.velocity) < ROLLING.restMps && length(downhill) === 0;
  return isAtRest && shot.stageTicks > ROLLING.settleTicks ? burstInPlace(world, shot) : null;
}
