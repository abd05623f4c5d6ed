import { HARD_GROUND } from '../../../content/parts.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { EffectOf } from '../../../content/weapons/weapon.ts';
import { addScaled, UP } from '../../../core/vec3.ts';
import { tankCentre } from '../../../rules/tankGeometry.ts';
import { hasLineOfSight } from '../../../voxel/ray.ts';
import type { Battlefield } from '../../battlefield.ts';
import { livingTanks } from '../../state.ts';
import type { Zone } from '../armsState.ts';
import { gapToHullM } from '../hits.ts';
import { progressOf } from '../openZone.ts';
import { dissolve } from './moveEarth.ts';

/** It eats in steps of this much radius. */
const BITE_M = 1;

export function corrode(field: Battlefield, zone: Zone, { armourTicks }: EffectOf<'corrode'>): void {
  const { position, radiusM, by } = zone;
  for (const tank of livingTanks(field.state)) {
    const isWet =
      gapToHullM(tank, position) <= radiusM &&
      hasLineOfSight(field.world, addScaled(position, UP, VOXEL_M), tankCentre(tank));
    if (isWet && tank.protectionTicks === 0) tank.arms.corrodedTicks = armourTicks;
  }
  if (zone.done >= radiusM * progressOf(zone)) return;
  zone.done += BITE_M;
  dissolve(
    field,
    by,
    { shape: 'sphere', centre: position, radius: zone.done },
    ({ hardness }) => hardness >= HARD_GROUND,
  );
}
