import { TOUCH } from '../../content/controls.ts';
import { TURRET_BOX } from '../../content/tankShape.ts';
import { TICK_S } from '../../content/units.ts';
import type { Weapon } from '../../content/weapons.ts';
import { TURN, wrapAngle } from '../../core/angle.ts';
import { addScaled, subtract, UP, type Vec3, vec3, yawOf } from '../../core/vec3.ts';
import type { Point } from '../../input/controls.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { forecastShot } from '../../rules/ballistics.ts';
import { tankCentre, turretBox } from '../../rules/tankGeometry.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Lens } from './lens.ts';

export function seenEnemies(view: TeamView): TankView[] {
  return view.tanks.filter((tank) => tank.seen && tank.team !== view.team);
}

function lowest(tanks: readonly TankView[], measure: (tank: TankView) => number): TankView | undefined {
  return tanks.toSorted((a, b) => measure(a) - measure(b))[0];
}

/** The enemy nearest to the look's bearing; or, once one is tracked, the next to its right. */
export function nextTarget(
  enemies: readonly TankView[],
  from: Vec3,
  lookYaw: number,
  tracked: TankView | undefined,
): TankView | undefined {
  const bearing = (tank: TankView): number => yawOf(subtract(tank.position, from));
  if (!tracked) return lowest(enemies, (tank) => Math.abs(wrapAngle(bearing(tank) - lookYaw)));
  const others = enemies.filter((tank) => tank !== tracked);
  return lowest(others, (tank) => (bearing(tracked) - bearing(tank) + TURN) % TURN);
}

export function tappedTarget(enemies: readonly TankView[], lens: Lens, tapPx: Point): TankView | undefined {
  const size = lens.sizePx();
  const missPx = (tank: TankView): number => {
    const { x, y, inFront } = lens.project(tankCentre(tank));
    return inFront ? Math.hypot(x * size.x - tapPx.x, y * size.y - tapPx.y) : Infinity;
  };
  const nearest = lowest(enemies, missPx);
  return nearest && missPx(nearest) <= TOUCH.tapReachPx ? nearest : undefined;
}

/** Where to aim so that a shell meets the target if it holds its course: its hull, or over cover its turret. */
export function leadPoint(world: VoxelWorld, weapon: Weapon, own: TankView, target: TankView): Vec3 {
  const centre = tankCentre(target);
  const direct = forecastShot(world, [target], weapon, own, centre);
  const turretTop = addScaled(turretBox(target).position, UP, TURRET_BOX.halfSize.y / 2);
  const part = direct.status === 'blocked' ? turretTop : centre;
  return addScaled(part, vec3(target.velocity.x, 0, target.velocity.z), direct.path.length * TICK_S);
}
