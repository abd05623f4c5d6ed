import { VOXEL_M } from '../../../content/units.ts';
import type { EffectOf } from '../../../content/weapons/weapon.ts';
import { addScaled, atHeight, flatDistance } from '../../../core/vec3.ts';
import { surfaceHeight } from '../../../voxel/columns.ts';
import { cellOf } from '../../../voxel/world.ts';
import type { Battlefield } from '../../battlefield.ts';
import { caveIn } from '../../collapse/spans.ts';
import { livingTanks } from '../../state.ts';
import { hurt, weaknessOf } from '../../tank/damage.ts';
import type { Zone } from '../armsState.ts';
import { discPoint } from '../spread.ts';

/** Places tried in all, from the middle out, and the most in one turn. A turn ends with its first fall. */
const PROBES = { count: 140, perTurn: 10 };
const FALL_RADIUS_M = 5;

/** `share` is this turn's part of the whole quake. */
export function shakeGround(field: Battlefield, zone: Zone, { spanM, damage }: EffectOf<'quake'>, share: number): void {
  const { world, state, edits } = field;
  const { position, radiusM, by } = zone;
  for (const tank of livingTanks(state)) {
    if (tank.depthM > 0 && flatDistance(tank.position, position) <= radiusM)
      hurt(field, tank, {
        by,
        cause: 'quake',
        amount: damage * share * weaknessOf(tank, null),
        from: position,
        facing: null,
      });
  }
  const editsBefore = edits.length;
  const last = Math.min(PROBES.count, zone.done + PROBES.perTurn);
  while (zone.done < last && edits.length === editsBefore) {
    const spot = addScaled(position, discPoint(zone.done++, PROBES.count), radiusM);
    const { x, z } = cellOf(spot);
    caveIn(field, atHeight(spot, surfaceHeight(world, x, z) * VOXEL_M), FALL_RADIUS_M, spanM, by);
  }
}
