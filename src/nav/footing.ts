import { FOOTING } from '../content/navigation.ts';
import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { floorBelow, underTrees } from '../voxel/columns.ts';
import { type VoxelWorld, voxelOf } from '../voxel/world.ts';
import { type Mobility, ON_TRACKS } from './traveller.ts';

export type Obstacle = 'wall' | 'drop' | 'water' | 'edge';

/** Tracks bridge a lip that the navmesh would not plan over. */
const LIP_M = FOOTING.stepM + VOXEL_M;
const GRADE_RUN_M = 4;
const MAX_FALL_M = GRADE_RUN_M * FOOTING.maxGrade + VOXEL_M;
const EDGE_MARGIN_M = 2;

/** The height of the highest thing that a tank at height `nearYM` would stand on or run into at (xM, zM). */
export function footingM(world: VoxelWorld, xM: number, nearYM: number, zM: number): number {
  const x = voxelOf(xM);
  const z = voxelOf(zM);
  return underTrees(world, x, floorBelow(world, x, voxelOf(nearYM + FOOTING.headroomM) - 1, z), z) * VOXEL_M;
}

/** The same for any drive: one that skims stands on water. */
export function rideHeightM(world: VoxelWorld, { skims }: Mobility, xM: number, nearYM: number, zM: number): number {
  const floorM = footingM(world, xM, nearYM, zM);
  return skims && world.voxelAt(vec3(xM, floorM, zM)) === WATER ? world.waterLevel * VOXEL_M : floorM;
}

export function isTooDeep(world: VoxelWorld, xM: number, floorM: number, zM: number): boolean {
  return world.waterLevel * VOXEL_M - floorM > FOOTING.maxWaterDepthM && world.voxelAt(vec3(xM, floorM, zM)) === WATER;
}

export function isOffMap(world: VoxelWorld, xM: number, zM: number): boolean {
  return Math.min(xM, zM, world.sizeM.x - xM, world.sizeM.z - zM) < EDGE_MARGIN_M;
}

export interface Stretch {
  /** The ground's height at each whole metre that can be driven, from 0. */
  readonly floorsM: readonly number[];
  readonly lengthM: number;
  /** What ended the stretch; null if it ran its full length. */
  readonly obstacle: Obstacle | null;
}

/** Follows the live ground along a level unit direction, so it knows of edits that the navmesh has yet to see. */
export function traceGround(
  world: VoxelWorld,
  from: Vec3,
  along: Vec3,
  maxLengthM: number,
  mobility = ON_TRACKS,
): Stretch {
  // Over a hole narrower than its tracks a tank stands higher than the floor under its middle.
  const floorsM = [Math.max(rideHeightM(world, mobility, from.x, from.y - 1, from.z), from.y - VOXEL_M)];
  let obstacle: Obstacle | null = null;
  for (let metre = 1; metre <= maxLengthM && !obstacle; metre++) {
    const xM = from.x + along.x * metre;
    const zM = from.z + along.z * metre;
    const lastM = floorsM[metre - 1];
    const floorM = rideHeightM(world, mobility, xM, lastM, zM);
    // A wall can be one voxel thick, and lie between two steps.
    const halfwayM = footingM(world, xM - along.x / 2, lastM, zM - along.z / 2);
    const riseM = floorM - floorsM[Math.max(0, metre - GRADE_RUN_M)];
    if (isOffMap(world, xM, zM)) obstacle = 'edge';
    else if (Math.max(floorM, halfwayM) - lastM > LIP_M || riseM > GRADE_RUN_M * mobility.maxGrade) obstacle = 'wall';
    else if (lastM - floorM > LIP_M + VOXEL_M || -riseM > MAX_FALL_M) obstacle = 'drop';
    else if (floorM <= lastM && isTooDeep(world, xM, floorM, zM)) obstacle = 'water';
    else floorsM.push(floorM);
  }
  return { floorsM, lengthM: floorsM.length - 1, obstacle };
}
