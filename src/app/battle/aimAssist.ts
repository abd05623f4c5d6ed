import { ASSIST } from '../../content/controls.ts';
import type { Weapon } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { dot, flatDistance, normalize, subtract, yawOf } from '../../core/vec3.ts';
import type { TankView } from '../../protocol/view.ts';
import type { Ray } from '../../render/camera/eye.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { lowest, type Target, turretTop } from './targeting.ts';

export interface AimingScene {
  readonly own: TankView;
  readonly enemies: readonly Target[];
  readonly weapon: Weapon;
  readonly depthM: number;
}

function angleOff(own: TankView, enemy: Target, yaw: number): number {
  return Math.abs(wrapAngle(yawOf(subtract(enemy.position, own.position)) - yaw));
}

function leastWithin(
  enemies: readonly Target[],
  angleOf: (enemy: Target) => number,
  limit: number,
): Target | undefined {
  const best = lowest(enemies, angleOf);
  return best && angleOf(best) <= limit ? best : undefined;
}

/** The enemy that the crosshair is on or close by. */
export function enemyOnRay(enemies: readonly Target[], { origin, direction }: Ray): Target | undefined {
  const angleOf = (enemy: Target): number =>
    Math.acos(Math.min(1, dot(direction, normalize(subtract(tankCentre(enemy), origin)))));
  return leastWithin(enemies, angleOf, ASSIST.near.takesWithin);
}

/** The enemy in the weapon's reach that lies nearest to a bearing. */
export function enemyToward({ own, enemies, weapon }: AimingScene, yaw: number, within: number): Target | undefined {
  const inReach = enemies.filter(
    ({ position }) => flatDistance(position, own.position) <= weapon.maxRangeM * ASSIST.rangeShare,
  );
  return leastWithin(inReach, (enemy) => angleOff(own, enemy, yaw), within);
}

/** For a player with no way to aim: the tracked enemy until it is well behind, and otherwise one that can be hit ahead. */
export function enemyAhead(world: VoxelWorld, scene: AimingScene, tracked: Target | undefined): Target | undefined {
  const { own, weapon, depthM } = scene;
  const canHit = (enemy: Target): boolean =>
    (weapon.flight.kind === 'lob' && depthM === 0) || hasLineOfSight(world, turretTop(own), turretTop(enemy));
  const isKept = tracked && angleOff(own, tracked, headingOf(own)) <= ASSIST.full.keepsWithin;
  if (isKept && canHit(tracked)) return tracked;
  const ahead = enemyToward(
    { ...scene, enemies: scene.enemies.filter(canHit) },
    headingOf(own),
    ASSIST.full.takesWithin,
  );
  return ahead ?? (isKept ? tracked : undefined);
}
