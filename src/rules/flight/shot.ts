import { AIR } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { addScaled, scale, UP, type Vec3 } from '../../core/vec3.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { castAtTanks, type TankPose } from '../tankGeometry.ts';

/** All that decides where a shell goes next. The match and the crosshair move it with the same code. */
export interface Shot {
  position: Vec3;
  velocity: Vec3;
  /** What a guided or burrowing shot makes for. */
  goal: Vec3;
  stage: 'flying' | 'rolling' | 'burrowing' | 'clinging';
  ageTicks: number;
  /** The ticks since its stage last changed. */
  stageTicks: number;
  bounces: number;
  readonly isFragment: boolean;
}

export function newShot(position: Vec3, velocity: Vec3, goal: Vec3, isFragment = false): Shot {
  return { position, velocity, goal, stage: 'flying', ageTicks: 0, stageTicks: 0, bounces: 0, isFragment };
}

export interface Impact<Tank> {
  readonly point: Vec3;
  /** Of the ground's face, or back along the shell's path for a tank. */
  readonly normal: Vec3;
  /** null for the ground or the air. */
  readonly tank: Tank | null;
  /** The ground's voxel, or AIR. */
  readonly voxel: number;
}

/** A shot goes off and ends ('burst'), goes off and goes on ('hop'), or only touches something ('glance'). */
export interface Outcome<Tank> {
  readonly kind: 'burst' | 'hop' | 'glance';
  readonly impact: Impact<Tank>;
}

export function enterStage(shot: Shot, stage: Shot['stage']): void {
  shot.stage = stage;
  shot.stageTicks = 0;
}

/** It goes off where it is, against nothing. */
export function burstInPlace(world: VoxelWorld, { position }: Shot): Outcome<never> {
  return {
    kind: 'burst',
    impact: { point: position, normal: UP, tank: null, voxel: world.voxelAt(addScaled(position, UP, -VOXEL_M)) },
  };
}

/** The first hull or turret along a unit direction. */
export function hullAhead<Tank extends TankPose>(
  tanks: readonly Tank[],
  from: Vec3,
  along: Vec3,
  reachM: number,
): Impact<Tank> | null {
  const struck = castAtTanks(tanks, from, along, reachM);
  return struck && { point: struck.point, normal: scale(along, -1), tank: struck.tank, voxel: AIR };
}

/** The first hull or ground along a unit direction. */
export function impactAhead<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  from: Vec3,
  along: Vec3,
  reachM: number,
): Impact<Tank> | null {
  const ground = castRay(world, from, along, reachM);
  const hull = hullAhead(tanks, from, along, ground?.distanceM ?? reachM);
  if (hull || !ground) return hull;
  return {
    point: ground.point,
    normal: ground.distanceM > 0 ? ground.normal : scale(along, -1),
    tank: null,
    voxel: ground.voxel,
  };
}
