import { FALLING_GROUND } from '../../content/collapse.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Hull } from '../state.ts';
import { hurt } from '../tank/damage.ts';
import type { Culprit } from './collapseState.ts';

/** Ground hurts each hull once, however it then breaks up. */
export function crush(
  field: Battlefield,
  hull: Hull,
  ground: Culprit & { position: Vec3 },
  voxels: number,
  speedMps: number,
): void {
  if (speedMps < FALLING_GROUND.harmlessMps || ground.struck.includes(hull.handle)) return;
  ground.struck.push(hull.handle);
  const share = hull.kind === 'tank' && hull.id === ground.by ? FALLING_GROUND.ownShare : 1;
  const amount = share * FALLING_GROUND.crushDamage * Math.sqrt(voxels) * speedMps;
  hurt(field, hull, { by: ground.by, cause: 'collapse', amount, from: ground.position, facing: null });
}
