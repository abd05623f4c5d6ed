import { FIRST_SOLID } from '../../content/palette.ts';
import { TICK_S, VOXEL_M } from '../../content/units.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, flatDistance, length, normalize, scale, subtract, type Vec3, vec3 } from '../../core/vec3.ts';
import { floorHeightM, surfaceHeight } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import type { TankPose } from '../tankGeometry.ts';
import { levelHeading } from './rolling.ts';
import { burstInPlace, enterStage, hullAhead, type Outcome, type Shot } from './shot.ts';

const ARRIVED_M = 0.6;
/** A torpedo looks this far ahead for a dip, and keeps this much ground over itself. */
const LOOKAHEAD_M = 4;
const COVER_M = 2;
const CLIMB = { perS: 6, mostMps: 14 };
const LOWEST_M = 1;
/** A borer levels off this high, clear of the bedrock, and ends over a drop of this much. */
const BORER = { lowestM: 5, dropM: 7, noseM: 1.5 };

function isInGround(world: VoxelWorld, point: Vec3): boolean {
  return world.voxelAt(point) >= FIRST_SOLID;
}

export function enterGround(shot: Shot): void {
  enterStage(shot, 'burrowing');
  shot.position = addScaled(shot.position, normalize(shot.velocity), VOXEL_M / 10);
}

export function hasArrived({ position, goal }: Shot): boolean {
  return flatDistance(position, goal) < ARRIVED_M;
}

/** A torpedo. Out of a cliff or into a tunnel it flies, and goes in again where it lands. */
export function burrow(
  world: VoxelWorld,
  shot: Shot,
  { speedMps, depthM }: { speedMps: number; depthM: number },
): Outcome<never> | null {
  const { position, goal } = shot;
  const heading = levelHeading(subtract(goal, position));
  const ahead = cellOf(addScaled(position, heading, Math.min(LOOKAHEAD_M, flatDistance(position, goal))));
  const wantedM = Math.max(
    LOWEST_M,
    Math.min(goal.y - depthM, surfaceHeight(world, ahead.x, ahead.z) * VOXEL_M - COVER_M),
  );
  const climbMps = clamp((wantedM - position.y) * CLIMB.perS, -CLIMB.mostMps, CLIMB.mostMps);
  shot.velocity = addScaled(vec3(0, climbMps, 0), heading, speedMps);
  shot.position = addScaled(position, shot.velocity, TICK_S);
  if (hasArrived(shot)) return burstInPlace(world, shot);
  if (!isInGround(world, shot.position)) enterStage(shot, 'flying');
  return null;
}

/** A bunker buster. Its `bounces` count its ticks in ground, of which trees are no part. */
export function delve(
  world: VoxelWorld,
  shot: Shot,
  { speedMps, depthM }: { speedMps: number; depthM: number },
): Outcome<never> | null {
  const voxel = world.voxelAt(shot.position);
  if (voxel < FIRST_SOLID) {
    if (shot.bounces > 0) return burstInPlace(world, shot);
    enterStage(shot, 'flying');
    return null;
  }
  if (!world.isCrushable(voxel)) shot.bounces++;
  if (shot.bounces * speedMps * TICK_S >= depthM || shot.position.y <= LOWEST_M) return burstInPlace(world, shot);
  shot.position = addScaled(shot.position, normalize(shot.velocity), speedMps * TICK_S);
  return null;
}

/** A borer. */
export function driveOn<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  shot: Shot,
  rangeM: number,
): Outcome<Tank> | null {
  const speedMps = length(shot.velocity);
  if (shot.position.y < BORER.lowestM && shot.velocity.y < 0)
    shot.velocity = scale(levelHeading(shot.velocity), speedMps);
  const along = normalize(shot.velocity);
  const impact = hullAhead(tanks, shot.position, along, BORER.noseM);
  if (impact) return { kind: 'burst', impact };
  shot.position = addScaled(shot.position, shot.velocity, TICK_S);
  const isOverDrop = shot.position.y - floorHeightM(world, shot.position) > BORER.dropM;
  return isOverDrop || shot.ageTicks * TICK_S * speedMps >= rangeM ? burstInPlace(world, shot) : null;
}
