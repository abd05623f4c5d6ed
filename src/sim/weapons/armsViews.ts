import { TOOLS, type ToolId } from '../../content/tools.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import type { ToolPress, WeaponPress } from '../../protocol/arms.ts';
import { carriesJewel, type Device, type Shell, type SimState, type Tank } from '../state.ts';
import { isArmed, placedCharge } from './devices.ts';

/** A beam starts only with enough for this many pulses, or it would stutter on an empty pool. */
const KINDLING_PULSES = 6;

/** A tank's latest whole shell of a weapon. */
export function shellOut(state: SimState, tank: Tank, weapon: WeaponId): Shell | undefined {
  return state.shells.findLast((shell) => shell.by === tank.id && shell.weapon === weapon && !shell.isFragment);
}

export function weaponPressOf(state: SimState, tank: Tank, weapon: WeaponId): WeaponPress {
  const { trigger, flight, energy } = WEAPONS[weapon];
  const charge = trigger.kind === 'remote' ? placedCharge(state, tank.id) : undefined;
  if (charge) return isArmed(charge) ? 'setOff' : 'arming';
  if (trigger.kind === 'press' && shellOut(state, tank, weapon)) return 'split';
  if (flight.kind === 'guided' && flight.by === 'aim' && shellOut(state, tank, weapon)) return 'steer';
  const isKindling = trigger.kind === 'held' && tank.arms.beam === null;
  return tank.energy < energy * (isKindling ? KINDLING_PULSES : 1) ? 'noEnergy' : 'fire';
}

export function beaconOf(state: SimState, tank: Tank): Device | undefined {
  return state.devices.find((device) => device.by === tank.id && device.kind === 'teleport');
}

export function toolPressOf(state: SimState, tank: Tank, tool: ToolId): ToolPress {
  if ((tool === 'jets' || tool === 'teleport') && carriesJewel(state, tank)) return 'barred';
  if (tool === 'scuttle' && tank.arms.running.scuttle > 0) return 'cancel';
  return tool === 'teleport' && beaconOf(state, tank) ? 'recall' : 'use';
}

export function activeTicksOf({ zones, devices }: SimState, tank: Tank, tool: ToolId): number {
  const running: Partial<Record<ToolId, number>> = tank.arms.running;
  const runningTicks = tool === 'boost' ? tank.boostTicks : running[tool];
  if (runningTicks !== undefined) return runningTicks;
  const isIts = ({ kind, by }: { kind: string; by: number | null }): boolean => kind === tool && by === tank.id;
  const placed = devices.findLast(isIts) ?? zones.findLast(isIts);
  return placed ? TOOLS[tool].activeTicks - placed.ageTicks : 0;
}
