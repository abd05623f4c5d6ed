import { DUG_IN, TURRET } from '../../content/tank.ts';
import { MOUNTS, type MountId } from '../../content/tankShape.ts';
import { TICK_S, ticks } from '../../content/units.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { wrapAngle } from '../../core/angle.ts';
import { clamp, moveToward } from '../../core/scalar.ts';
import { length } from '../../core/vec3.ts';
import type { Intent } from '../../protocol/command.ts';
import { layWeapon } from '../../rules/ballistics.ts';
import { figuresOf } from '../../rules/figures.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Crew, Shell, SimState, Tank } from '../state.ts';
import { shellOut, weaponPressOf } from './armsViews.ts';
import { holdBeam } from './beams.ts';
import { placedCharge } from './devices.ts';
import { announceShot } from './launching.ts';
import { discharge, workPatterns } from './patterns.ts';

/** Long enough for the turret to swing right round. */
const TRIGGER_TICKS = ticks(0.75);
const MOUNT_IDS = Object.keys(MOUNTS) as MountId[];

export function weaponSlotOf({ loadout }: Tank, intent: Intent): number {
  return clamp(intent.weaponSlot, 0, loadout.weapons.length - 1);
}

/** Whether a tank's charge is in the air or on the ground. */
function hasChargeOut({ state }: Battlefield, tank: Tank): boolean {
  const isOwnCharge = (shell: Shell): boolean =>
    shell.by === tank.id && WEAPONS[shell.weapon].trigger.kind === 'remote';
  return placedCharge(state, tank.id) !== undefined || state.shells.some(isOwnCharge);
}

function reload(field: Battlefield, tank: Tank): void {
  const { reload: rate, maxEnergy, energyPerS } = figuresOf(tank.loadout);
  tank.energy = Math.min(maxEnergy, tank.energy + energyPerS * TICK_S);
  tank.loadout.weapons.forEach((weapon, slot) => {
    if (tank.reloadTicks[slot] === 0 || (WEAPONS[weapon].trigger.kind === 'remote' && hasChargeOut(field, tank)))
      return;
    tank.reloadTicks[slot] = Math.max(0, tank.reloadTicks[slot] - rate * (tank.isDugIn ? DUG_IN.reloadRate : 1));
  });
}

/** Swings the turret toward the aim, and fires only once it is there: so a shell always lands on the crosshair. */
export function workGuns(field: Battlefield, { intent, lastIntent }: Crew, tank: Tank): void {
  reload(field, tank);
  workPatterns(field, tank);
  // Until its first command a tank has no aim.
  if (length(intent.aim) === 0) return;
  const slot = weaponSlotOf(tank, intent);
  const weapon = WEAPONS[tank.loadout.weapons[slot]];
  if (intent.fire && !lastIntent.fire) tank.triggerTicks = TRIGGER_TICKS;
  else tank.triggerTicks = slot === weaponSlotOf(tank, lastIntent) ? Math.max(0, tank.triggerTicks - 1) : 0;

  const laying = layWeapon(weapon, tank, intent.aim);
  const swing = wrapAngle(laying.turretYaw - tank.turretYaw);
  const maxSwing = figuresOf(tank.loadout).turretTurnRate * TICK_S;
  tank.turretYaw = wrapAngle(tank.turretYaw + clamp(swing, -maxSwing, maxSwing));
  for (const mount of MOUNT_IDS) {
    const pitch = mount === weapon.mount ? laying.pitch : MOUNTS[mount].restPitch;
    tank.mountPitch[mount] = moveToward(tank.mountPitch[mount], pitch, TURRET.pitchRate * TICK_S);
  }
  const isLaid = Math.abs(swing) <= maxSwing && Math.abs(tank.mountPitch[weapon.mount] - laying.pitch) < 1e-9;
  const id = tank.loadout.weapons[slot];
  const press = weaponPressOf(field.state, tank, id);
  const wasBeaming = tank.arms.beam?.weapon === id;
  tank.arms.beam = null;
  if (!wasBeaming) tank.arms.focus = null;
  if (press === 'noEnergy' && intent.fire && (!lastIntent.fire || wasBeaming))
    field.events.push({ type: 'outOfEnergy', tank: tank.id });
  // Holding Fire repeats a gun, but must never set off or split what it has just sent.
  const needsPress = weapon.trigger.kind === 'remote' || press === 'split';
  if (tank.triggerTicks === 0 && (needsPress || !intent.fire)) return;
  if (press === 'setOff' || press === 'split') {
    pressAgain(field.state, tank, id);
  } else {
    if (press !== 'fire' || !isLaid) return;
    const isLoaded = tank.reloadTicks[slot] === 0;
    if (weapon.trigger.kind === 'held') holdBeam(field, tank, id, laying, isLoaded);
    if (tank.arms.beam && !wasBeaming) announceShot(field, tank, id, laying);
    if (!isLoaded) return;
    tank.reloadTicks[slot] = weapon.reloadTicks;
    tank.energy -= weapon.energy;
    if (weapon.trigger.kind !== 'held') discharge(field, tank, id, laying);
  }
  tank.triggerTicks = 0;
  tank.protectionTicks = 0;
  field.state.crews[tank.id].record.activeTick = field.state.tick;
}

function pressAgain(state: SimState, tank: Tank, weapon: WeaponId): void {
  const out = WEAPONS[weapon].trigger.kind === 'remote' ? placedCharge(state, tank.id) : shellOut(state, tank, weapon);
  if (out && 'shakenBy' in out) out.shakenBy = tank.id;
  else if (out) out.isPressed = true;
}
