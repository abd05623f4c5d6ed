import type { EffectOf } from '../../content/weapons/weapon.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { lerp } from '../../core/scalar.ts';
import { addScaled, normalize, scale, type Vec3 } from '../../core/vec3.ts';
import type { Laying } from '../../rules/ballistics.ts';
import { fiercenessAt, traceRay } from '../../rules/flight/ray.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import type { Hull, Tank } from '../state.ts';
import { scorch } from '../tank/afflictions.ts';
import { hullsBut, strikeHull } from './hits.ts';
import { muzzleOf } from './launching.ts';
import { hullsInCone } from './rays.ts';

/** Returns how far the beam has ramped up, from 0 to 1. */
function keepFocus({ arms }: Tank, hull: Hull | null, { rampTicks }: EffectOf<'focus'>): number {
  arms.focus = hull && { handle: hull.handle, ticks: arms.focus?.handle === hull.handle ? arms.focus.ticks + 1 : 0 };
  return Math.min(1, (arms.focus?.ticks ?? 0) / rampTicks);
}

function cut(field: Battlefield, by: number, from: Vec3, along: Vec3, { radiusM, depthM }: EffectOf<'cut'>): void {
  const volume = { shape: 'capsule', from, to: addScaled(from, along, depthM), radius: radiusM } as const;
  editTerrain(field, { kind: 'carve', volume, resistanceM: radiusM / 2 }, by);
}

/** A held weapon for one tick. It shows in each, and does its work in those that are a pulse. */
export function holdBeam(field: Battlefield, tank: Tank, weapon: WeaponId, laying: Laying, isPulse: boolean): void {
  const { world, state } = field;
  const { effect, maxRangeM } = WEAPONS[weapon];
  const along = normalize(laying.velocity);
  const others = hullsBut(state, tank);
  const { hulls, ground, end } = traceRay(world, others, WEAPONS[weapon], laying.position, along);
  const hull = hulls.at(0)?.tank ?? null;
  const power = effect?.kind === 'focus' ? keepFocus(tank, hull, effect) : 1;
  const strikes = hull ? 'hull' : ground ? 'ground' : 'nothing';
  tank.arms.beam = { tank: tank.id, weapon, from: muzzleOf(weapon, laying), to: end, strikes, power };
  if (!isPulse) return;

  const warhead = { by: tank.id, weapon };
  if (effect?.kind === 'torch') {
    const fierceness = fiercenessAt(world, WEAPONS[weapon], laying.position);
    for (const caught of hullsInCone(world, others, laying.position, along, effect.cone, maxRangeM * fierceness)) {
      scorch(field, caught, warhead, WEAPONS[weapon].hitDamage * fierceness, laying.position);
    }
  } else if (hull) {
    strikeHull(
      field,
      warhead,
      hull,
      scale(along, -1),
      effect?.kind === 'focus' ? lerp(1, effect.mostFactor, power) : 1,
    );
  } else if (ground && effect?.kind === 'cut') {
    cut(field, tank.id, end, along, effect);
  }
}
