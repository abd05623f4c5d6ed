import type { EffectOf } from '../../content/weapons/weapon.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { cos } from '../../core/angle.ts';
import { dot, normalize, scale, subtract, type Vec3 } from '../../core/vec3.ts';
import type { Laying } from '../../rules/ballistics.ts';
import { traceRay } from '../../rules/flight/ray.ts';
import { hullAhead } from '../../rules/flight/shot.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Hull, Tank } from '../state.ts';
import { explode } from './blast.ts';
import { gapToHullM, hullsBut, strikeHull } from './hits.ts';
import { announceShot, muzzleOf } from './launching.ts';

/** The hulls within a cone, or on its axis, that no ground hides; nearest first. */
export function hullsInCone(
  world: VoxelWorld,
  hulls: readonly Hull[],
  from: Vec3,
  along: Vec3,
  cone: number,
  reachM: number,
): Hull[] {
  const isIn = (hull: Hull): boolean =>
    hull.kind !== 'wreck' &&
    gapToHullM(hull, from) <= reachM &&
    (dot(normalize(subtract(tankCentre(hull), from)), along) >= cos(cone) ||
      hullAhead([hull], from, along, reachM) !== null) &&
    hasLineOfSight(world, from, tankCentre(hull));
  return hulls.filter(isIn).sort((a, b) => gapToHullM(a, from) - gapToHullM(b, from));
}

/** Returns the middle of each hull that the lightning strikes. It minds no team. */
function chain(
  field: Battlefield,
  tank: Tank,
  weapon: WeaponId,
  effect: EffectOf<'chain'>,
  { position, velocity }: Laying,
): Vec3[] {
  const { world, state } = field;
  const along = normalize(velocity);
  const points: Vec3[] = [];
  let unstruck = hullsBut(state, tank);
  let next = hullsInCone(world, unstruck, position, along, effect.cone, WEAPONS[weapon].maxRangeM).at(0);
  while (next && points.length <= effect.leaps) {
    const centre = tankCentre(next);
    if (next.kind === 'tank' && next.protectionTicks === 0) next.energy = Math.max(0, next.energy - effect.drain);
    strikeHull(field, { by: tank.id, weapon }, next, normalize(subtract(points.at(-1) ?? position, centre)));
    points.push(centre);
    unstruck = unstruck.filter((hull) => hull !== next);
    next = hullsInCone(world, unstruck, centre, along, Math.PI, effect.leapM).at(0);
  }
  return points;
}

/** A railgun or an arc. */
export function fireRay(field: Battlefield, tank: Tank, weapon: WeaponId, laying: Laying): void {
  const { effect } = WEAPONS[weapon];
  const along = normalize(laying.velocity);
  const back = scale(along, -1);
  const warhead = { by: tank.id, weapon };
  const { hulls, ground, end } = traceRay(
    field.world,
    hullsBut(field.state, tank),
    WEAPONS[weapon],
    laying.position,
    along,
  );
  announceShot(field, tank, weapon, laying);
  const leaps = effect?.kind === 'chain' ? chain(field, tank, weapon, effect, laying) : [];
  field.events.push({
    type: 'ray',
    ...warhead,
    points: [muzzleOf(weapon, laying), ...(leaps.length > 0 ? leaps : [end])],
  });
  if (effect) return;
  for (const impact of [...hulls, ...(ground ? [ground] : [])]) {
    explode(field, warhead, impact, back);
    if (impact.tank) strikeHull(field, warhead, impact.tank, back);
  }
}
