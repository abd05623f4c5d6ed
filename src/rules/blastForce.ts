import { FIRST_SOLID } from '../content/palette.ts';
import { ARMOUR_WEAKNESS, FULL_HEALTH } from '../content/tank.ts';
import { VOXEL_M } from '../content/units.ts';
import type { Blast } from '../content/weapons.ts';
import { closestPointInBox } from '../core/box.ts';
import { facing, toLocal } from '../core/pose.ts';
import { clamp } from '../core/scalar.ts';
import { distance, mix, type Vec3, vec3 } from '../core/vec3.ts';
import { hasLineOfSight } from '../voxel/ray.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { surfaceOverM } from './cover.ts';
import { hullBox, TANK_RADIUS_M, type TankPose, tankCentre, turretBox } from './tankGeometry.ts';

/** A blast this far below a hull's tracks, or lower, strikes its belly. */
const UNDER_BELLY_M = 1.5;
/** To a blast that goes through ground, a metre of hardness 1 is as good as this many more of distance. */
const METRES_PER_HARDNESS = 2;

function groundBetweenM(world: VoxelWorld, from: Vec3, to: Vec3): number {
  const steps = Math.ceil(distance(from, to) / VOXEL_M);
  let hardness = 0;
  for (let step = 0.5; step < steps; step++) {
    const voxel = world.voxelAt(mix(from, to, step / steps));
    if (voxel >= FIRST_SOLID) hardness += world.materialOf(voxel).hardness;
  }
  return hardness * VOXEL_M * METRES_PER_HARDNESS;
}

interface Force {
  /** 0 to 1, after distance and whatever ground lies between. */
  readonly share: number;
  readonly isUnderBelly: boolean;
}

/** What a blast at `point` does to a hull. `burst` is the middle of its fireball, just clear of the ground. */
export function forceOn(world: VoxelWorld, blast: Blast, point: Vec3, burst: Vec3, tank: TankPose): Force {
  if (distance(tank.position, point) > blast.reachM + TANK_RADIUS_M) return { share: 0, isUnderBelly: false };
  const [onHull, onTurret] = [hullBox(tank), turretBox(tank)].map((box) => closestPointInBox(box, point));
  const gapM = Math.min(distance(onHull, point), distance(onTurret, point));
  if (blast.coreM !== undefined) {
    const share = clamp(
      (blast.reachM - gapM - groundBetweenM(world, point, onHull)) / (blast.reachM - blast.coreM),
      0,
      1,
    );
    return {
      share,
      isUnderBelly: toLocal(tank, point).y < -UNDER_BELLY_M && point.y < tank.position.y - UNDER_BELLY_M,
    };
  }
  const centre = tankCentre(tank);
  const spots = [mix(closestPointInBox(hullBox(tank), burst), centre, 0.2), centre, turretBox(tank).position];
  const inSight = spots.filter((spot) => hasLineOfSight(world, burst, spot)).length;
  return { share: Math.max(0, 1 - gapM / blast.reachM) * (inSight / spots.length), isUnderBelly: false };
}

/** A level ring on the surface. */
export interface Ring {
  readonly centre: Vec3;
  readonly radiusM: number;
}

/** The ring within which a buried charge destroys a whole tank, whichever way it faces. null if it can't. */
export function lethalRing(world: VoxelWorld, blast: Blast, point: Vec3): Ring | null {
  const surfaceM = surfaceOverM(world, point);
  if (surfaceM === null) return null;
  const kills = (radiusM: number): boolean => {
    // Side on, a hull reaches least far toward the charge.
    const tank = { position: vec3(point.x + radiusM, surfaceM, point.z), rotation: facing(0), turretYaw: 0 };
    const { share, isUnderBelly } = forceOn(world, blast, point, point, tank);
    return isUnderBelly && blast.damage * share * ARMOUR_WEAKNESS.belly >= FULL_HEALTH;
  };
  if (!kills(0)) return null;
  let radiusM = 0;
  while (kills(radiusM + VOXEL_M)) radiusM += VOXEL_M;
  return { centre: vec3(point.x, surfaceM, point.z), radiusM };
}
