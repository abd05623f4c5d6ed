import { MOUNTS } from '../../content/tankShape.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { addScaled, normalize, scale, type Vec3 } from '../../core/vec3.ts';
import type { Laying } from '../../rules/ballistics.ts';
import { newShot, type Shot } from '../../rules/flight/shot.ts';
import type { Battlefield } from '../battlefield.ts';
import { applyImpulse } from '../physics/impulse.ts';
import type { Sentry, Shell, SimState, Tank } from '../state.ts';

export function addShell(
  state: SimState,
  source: Pick<Shell, 'by' | 'fromHandle' | 'weapon' | 'origin'>,
  shot: Shot,
): void {
  const { by, fromHandle, weapon, origin } = source;
  state.shells.push({ id: state.nextId++, by, fromHandle, weapon, origin, host: null, isPressed: false, ...shot });
}

export function muzzleOf(weapon: WeaponId, { position, velocity }: Laying): Vec3 {
  return addScaled(position, normalize(velocity), MOUNTS[WEAPONS[weapon].mount].barrelLengthM);
}

function ownerOf(hull: Tank | Sentry): number | null {
  return hull.kind === 'tank' ? hull.id : null;
}

/** The recoil, the flash and the bang. */
export function announceShot({ events }: Battlefield, hull: Tank | Sentry, weapon: WeaponId, laying: Laying): void {
  const direction = normalize(laying.velocity);
  applyImpulse(hull, scale(direction, -WEAPONS[weapon].recoilMps), laying.position);
  events.push({ type: 'fired', tank: ownerOf(hull), weapon, muzzle: muzzleOf(weapon, laying), direction });
}

/** One shot, with a shell at each of `velocities`. */
export function launch(
  field: Battlefield,
  hull: Tank | Sentry,
  weapon: WeaponId,
  laying: Laying,
  velocities = [laying.velocity],
): void {
  announceShot(field, hull, weapon, laying);
  const source = { by: ownerOf(hull), fromHandle: hull.handle, weapon, origin: hull.position };
  for (const velocity of velocities)
    addShell(field.state, source, newShot(laying.position, velocity, laying.goal, velocities.length > 1));
}
