import { AIMING, TOUCH } from '../../content/controls.ts';
import type { Loadout } from '../../content/kits.ts';
import { TURRET_BOX } from '../../content/tankShape.ts';
import { TICK_S } from '../../content/units.ts';
import type { Weapon } from '../../content/weapons.ts';
import { TURN, wrapAngle } from '../../core/angle.ts';
import { addScaled, distance, subtract, UP, type Vec3, vec3, yawOf, ZERO } from '../../core/vec3.ts';
import type { Point } from '../../input/controlSample.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { forecastShot } from '../../rules/ballistics.ts';
import { type TankPose, tankCentre, turretBox } from '../../rules/tankGeometry.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Lens } from './lens.ts';

/** An enemy tank, a sentry or the enemy's core. Ids are unique only within a kind. */
export interface Target extends TankPose {
  readonly kind: 'tank' | 'sentry' | 'core';
  readonly id: number;
  readonly velocity: Vec3;
  readonly health: number;
  readonly loadout?: Loadout;
}

export function isSameTarget(a: Target, b: Target | null): boolean {
  return a.kind === b?.kind && a.id === b.id;
}

/** Seen enemies, and the sentries and cores nearby that are in sight, tracked already or, from `underground`, anywhere. */
export function targetsAround(
  world: VoxelWorld,
  view: TeamView,
  own: TankView,
  tracked: Target | null,
  underground: boolean,
): Target[] {
  const eye = turretTop(own);
  const sentries = [
    ...view.sentries.map((sentry): Target => ({ ...sentry, kind: 'sentry', velocity: ZERO })),
    ...view.cores
      .filter(({ team }) => team !== own.team)
      .map((core): Target => ({ ...core, kind: 'core', velocity: ZERO })),
  ]
    .filter((sentry) => distance(sentry.position, own.position) <= AIMING.sentryM)
    .filter((sentry) => underground || isSameTarget(sentry, tracked) || hasLineOfSight(world, eye, turretTop(sentry)));
  return [...seenEnemies(view).map((tank): Target => ({ ...tank, kind: 'tank' })), ...sentries];
}

export function turretTop(hull: TankPose): Vec3 {
  return addScaled(turretBox(hull).position, UP, TURRET_BOX.halfSize.y / 2);
}

export function seenEnemies(view: TeamView): TankView[] {
  return view.tanks.filter((tank) => tank.seen && tank.team !== view.team);
}

export function lowest(tanks: readonly Target[], measure: (tank: Target) => number): Target | undefined {
  return tanks.toSorted((a, b) => measure(a) - measure(b))[0];
}

/** The enemy nearest to the look's bearing; or, once one is tracked, the next to its right. */
export function nextTarget(
  enemies: readonly Target[],
  from: Vec3,
  lookYaw: number,
  tracked: Target | undefined,
): Target | undefined {
  const bearing = (tank: Target): number => yawOf(subtract(tank.position, from));
  if (!tracked) return lowest(enemies, (tank) => Math.abs(wrapAngle(bearing(tank) - lookYaw)));
  const others = enemies.filter((tank) => tank !== tracked);
  return lowest(others, (tank) => (bearing(tracked) - bearing(tank) + TURN) % TURN);
}

export function tappedTarget(
  enemies: readonly Target[],
  lens: Lens,
  tapPx: Point,
  reachPx: number = TOUCH.tapReachPx,
): Target | undefined {
  const size = lens.sizePx();
  const missPx = (tank: Target): number => {
    const { x, y, inFront } = lens.project(tankCentre(tank));
    return inFront ? Math.hypot(x * size.x - tapPx.x, y * size.y - tapPx.y) : Infinity;
  };
  const nearest = lowest(enemies, missPx);
  return nearest && missPx(nearest) <= reachPx ? nearest : undefined;
}

/** Where to aim so that a shell meets the target if it holds its course: its hull, or over cover its turret. */
export function leadPoint(world: VoxelWorld, weapon: Weapon, own: TankView, target: Target): Vec3 {
  const centre = tankCentre(target);
  const direct = forecastShot(world, [target], weapon, own, centre);
  const part = direct.status === 'blocked' ? turretTop(target) : centre;
  return addScaled(part, vec3(target.velocity.x, 0, target.velocity.z), direct.path.length * TICK_S);
}
