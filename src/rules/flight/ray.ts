import { VOXEL_M } from '../../content/units.ts';
import type { Weapon } from '../../content/weapons/weapon.ts';
import { addScaled, distance, UP, type Vec3 } from '../../core/vec3.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { surfaceOverM } from '../cover.ts';
import type { TankPose } from '../tankGeometry.ts';
import { hullAhead, type Impact, impactAhead } from './shot.ts';

const PIERCE_STEP_M = VOXEL_M / 2;

interface Trace<Tank> {
  /** Nearest first. Only a piercing ray strikes more than one. */
  readonly hulls: readonly Impact<Tank>[];
  /** The ground that stopped it. */
  readonly ground: Impact<Tank> | null;
  readonly end: Vec3;
}

/** The factor on a weapon's reach and damage where it is fired: more than 1 for a flamer underground. */
export function fiercenessAt(world: VoxelWorld, { effect }: Weapon, point: Vec3): number {
  return effect?.kind === 'torch' && surfaceOverM(world, addScaled(point, UP, VOXEL_M)) !== null
    ? effect.tunnelFactor
    : 1;
}

/** How far a ray gets before it has crossed `pierceM` of ground. */
function piercedReachM(world: VoxelWorld, from: Vec3, along: Vec3, rangeM: number, pierceM: number): number {
  let atM = 0;
  for (let leftM = pierceM; atM < rangeM; leftM -= PIERCE_STEP_M) {
    const hit = castRay(world, addScaled(from, along, atM), along, rangeM - atM);
    if (!hit) break;
    atM += hit.distanceM;
    if (leftM <= 0) return atM;
    atM += PIERCE_STEP_M;
  }
  return rangeM;
}

export function traceRay<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  weapon: Weapon,
  from: Vec3,
  along: Vec3,
): Trace<Tank> {
  const rangeM = weapon.maxRangeM * fiercenessAt(world, weapon, from);
  const pierceM = weapon.flight.kind === 'ray' ? weapon.flight.pierceM : undefined;
  if (pierceM === undefined) {
    const impact = impactAhead(world, tanks, from, along, rangeM);
    const end = impact?.point ?? addScaled(from, along, rangeM);
    return impact?.tank ? { hulls: [impact], ground: null, end } : { hulls: [], ground: impact, end };
  }
  const reachM = piercedReachM(world, from, along, rangeM, pierceM);
  const end = addScaled(from, along, reachM);
  const hulls = tanks.flatMap((tank) => hullAhead([tank], from, along, reachM) ?? []);
  hulls.sort((a, b) => distance(from, a.point) - distance(from, b.point));
  return { hulls, ground: reachM < rangeM ? impactAhead<Tank>(world, [], end, along, VOXEL_M) : null, end };
}
