import { BURSTING_OUT } from '../../content/earthworks.ts';
import { closestPointInBox } from '../../core/box.ts';
import { distance, mix, scale, UP, type Vec3 } from '../../core/vec3.ts';
import { hullBox } from '../../rules/tankGeometry.ts';
import type { Battlefield } from '../battlefield.ts';
import { applyImpulse } from '../physics/impulse.ts';
import { allChassis, type Tank } from '../state.ts';
import { hurt, weaknessOf } from '../tank/damage.ts';

/** A drill that comes up out of the ground tears into whatever stands over its cutter, and throws it. */
export function burstOut(field: Battlefield, tank: Tank, cutter: Vec3): void {
  const { state } = field;
  if (tank.hiddenTicks === 0 || state.tick < tank.burstTick + BURSTING_OUT.everyTicks) return;
  for (const hull of allChassis(state)) {
    const nearest = closestPointInBox(hullBox(hull), cutter);
    if (hull.position.y < tank.position.y + BURSTING_OUT.aboveM || distance(nearest, cutter) > BURSTING_OUT.reachM)
      continue;
    tank.burstTick = state.tick;
    applyImpulse(hull, scale(UP, BURSTING_OUT.tossMps), mix(hull.position, nearest, 0.3));
    const amount = BURSTING_OUT.damage * weaknessOf(hull, 'belly');
    hurt(field, hull, { by: tank.id, cause: 'rammed', amount, from: cutter, facing: 'belly' });
  }
}
