import type { ArmourFacing } from '../../content/tank.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { closestPointInBox } from '../../core/box.ts';
import { type Pose, unrotate } from '../../core/pose.ts';
import { addScaled, distance, type Vec3 } from '../../core/vec3.ts';
import { hullBox, tankCentre } from '../../rules/tankGeometry.ts';
import type { Battlefield } from '../battlefield.ts';
import { allChassis, type Hull, type SimState, type Tank } from '../state.ts';
import { hurt, weaknessOf } from '../tank/damage.ts';
import type { Warhead } from './blast.ts';

/** The damage mark points this far back along a shell's path. */
const TRACE_BACK_M = 30;

/** Armour goes by where a shell comes from, not by the plate that it grazes: a rule that can be driven by. */
function facingToward(tank: Pose, source: Vec3): ArmourFacing {
  const { x, y, z } = unrotate(tank.rotation, source);
  if (Math.abs(y) > Math.max(Math.abs(x), Math.abs(z))) return y > 0 ? 'top' : 'belly';
  if (Math.abs(x) > Math.abs(z)) return 'side';
  return z > 0 ? 'front' : 'rear';
}

/** A direct hit, with `factor` times the weapon's damage. `back` points the way that it came. */
export function strikeHull(field: Battlefield, { by, weapon }: Warhead, hull: Hull, back: Vec3, factor = 1): void {
  const facing = facingToward(hull, back);
  const amount = factor * WEAPONS[weapon].hitDamage * weaknessOf(hull, facing);
  hurt(field, hull, { by, cause: weapon, amount, from: addScaled(tankCentre(hull), back, TRACE_BACK_M), facing });
}

/** From a point to the nearest of a hull's armour. */
export function gapToHullM(hull: Hull, point: Vec3): number {
  return distance(closestPointInBox(hullBox(hull), point), point);
}

export function hullsBut(state: SimState, own: Tank): Hull[] {
  return allChassis(state).filter((hull) => hull !== own);
}
