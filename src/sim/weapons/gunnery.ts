import { TURRET } from '../../content/tank.ts';
import { MOUNTS, type MountId } from '../../content/tankShape.ts';
import { TICK_S, ticks } from '../../content/units.ts';
import { LOADOUT, WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { clamp, moveToward } from '../../core/scalar.ts';
import { addScaled, length, normalize, scale } from '../../core/vec3.ts';
import type { Intent } from '../../protocol/command.ts';
import { type Laying, layWeapon } from '../../rules/ballistics.ts';
import type { Battlefield } from '../battlefield.ts';
import { applyImpulse } from '../physics/impulse.ts';
import type { Crew, Tank } from '../state.ts';

/** Long enough for the turret to swing right round. */
const TRIGGER_TICKS = ticks(0.75);
const MOUNT_IDS = Object.keys(MOUNTS) as MountId[];

export function weaponSlotOf(intent: Intent): number {
  return clamp(intent.weaponSlot, 0, LOADOUT.length - 1);
}

/** Swings the turret toward the aim, and fires only once it is there: so a shell always lands on the crosshair. */
export function workGuns(field: Battlefield, { intent, lastIntent }: Crew, tank: Tank): void {
  for (let slot = 0; slot < LOADOUT.length; slot++) tank.reloadTicks[slot] = Math.max(0, tank.reloadTicks[slot] - 1);
  // Until its first command a tank has no aim.
  if (length(intent.aim) === 0) return;
  const slot = weaponSlotOf(intent);
  const weapon = WEAPONS[LOADOUT[slot]];
  if (intent.fire && !lastIntent.fire) tank.triggerTicks = TRIGGER_TICKS;
  else tank.triggerTicks = slot === weaponSlotOf(lastIntent) ? Math.max(0, tank.triggerTicks - 1) : 0;

  const laying = layWeapon(weapon, tank, intent.aim);
  const swing = wrapAngle(laying.turretYaw - tank.turretYaw);
  const maxSwing = TURRET.turnRate * TICK_S;
  tank.turretYaw = wrapAngle(tank.turretYaw + clamp(swing, -maxSwing, maxSwing));
  for (const mount of MOUNT_IDS) {
    const pitch = mount === weapon.mount ? laying.pitch : MOUNTS[mount].restPitch;
    tank.mountPitch[mount] = moveToward(tank.mountPitch[mount], pitch, TURRET.pitchRate * TICK_S);
  }
  const isLaid = Math.abs(swing) <= maxSwing && Math.abs(tank.mountPitch[weapon.mount] - laying.pitch) < 1e-9;
  if (!isLaid || tank.reloadTicks[slot] > 0 || !(intent.fire || tank.triggerTicks > 0)) return;
  tank.reloadTicks[slot] = weapon.reloadTicks;
  fire(field, tank, LOADOUT[slot], laying);
}

function fire({ state, events }: Battlefield, tank: Tank, weapon: WeaponId, { position, velocity }: Laying): void {
  const { mount, recoilMps } = WEAPONS[weapon];
  const direction = normalize(velocity);
  tank.triggerTicks = 0;
  tank.protectionTicks = 0;
  applyImpulse(tank, scale(direction, -recoilMps), position);
  state.shells.push({ id: state.nextId++, by: tank.id, weapon, position, velocity, ageTicks: 0 });
  state.crews[tank.id].record.activeTick = state.tick;
  const muzzle = addScaled(position, direction, MOUNTS[mount].barrelLengthM);
  events.push({ type: 'fired', tank: tank.id, weapon, muzzle, direction });
}
