import { TICK_S, ticks, VOXEL_M } from '../../content/units.ts';
import { BURNING, WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { addScaled, UP, type Vec3 } from '../../core/vec3.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Hull, Tank } from '../state.ts';
import type { Warhead } from '../weapons/blast.ts';
import { gapToHullM } from '../weapons/hits.ts';
import { hurt, weaknessOf } from './damage.ts';
import { wadingDepthM } from './driving.ts';

/** Fire hurts in steps, so that each is an event that can be shown. */
const STEP_TICKS = ticks(0.25);
const STEP_S = STEP_TICKS * TICK_S;
const DOUSING_DEPTH_M = 0.8;

function burn(field: Battlefield, hull: Hull, { by, weapon }: Warhead, damage: number, from: Vec3): void {
  hurt(field, hull, { by, cause: weapon, amount: damage * weaknessOf(hull, null), from, facing: null });
}

/** Fire minds no facing, and sets a tank burning unless its shield is up. */
export function scorch(
  field: Battlefield,
  hull: Hull,
  fire: { by: number; weapon: WeaponId },
  damage: number,
  from: Vec3,
): void {
  if (hull.kind === 'tank' && hull.protectionTicks === 0 && hull.arms.running.shield === 0)
    hull.arms.fire = { ...fire, untilTick: field.state.tick + BURNING.ticks };
  burn(field, hull, fire, damage, from);
}

/** Fire and acid. Many flames hurt no more than one. */
export function workAfflictions(field: Battlefield, tank: Tank): void {
  const { world, state } = field;
  const { arms } = tank;
  arms.corrodedTicks = Math.max(0, arms.corrodedTicks - 1);
  if (state.tick % STEP_TICKS !== 0) return;
  const flame = state.zones.find(
    ({ kind, position, radiusM }) =>
      kind === 'napalm' &&
      gapToHullM(tank, position) <= radiusM &&
      hasLineOfSight(world, addScaled(position, UP, VOXEL_M), tankCentre(tank)),
  );
  if (flame)
    scorch(field, tank, { by: flame.by, weapon: 'napalm' }, WEAPONS.napalm.effect.damagePerS * STEP_S, flame.position);
  if (!arms.fire) return;
  if (state.tick > arms.fire.untilTick || wadingDepthM(world, tank) >= DOUSING_DEPTH_M) arms.fire = null;
  else burn(field, tank, arms.fire, BURNING.damagePerS * STEP_S, tank.position);
}
