import { KITS, type Loadout } from '../content/kits.ts';
import { MODES, REFIT_OPENING_TICKS } from '../content/modes.ts';
import { FULL_HEALTH } from '../content/tank.ts';
import { faultOf, figuresOf } from '../rules/figures.ts';
import { isSameLoadout } from '../rules/loadout.ts';
import type { Battlefield } from './battlefield.ts';
import { newTank } from './freshState.ts';
import type { Crew, Tank } from './state.ts';

function isAllowed({ setup }: Battlefield, loadout: Loadout): boolean {
  const { refits } = MODES[setup.mode];
  if (refits === 'any') return faultOf(loadout) === null;
  return refits === 'kits' && Object.values(KITS).some((kit) => isSameLoadout(kit.loadout, loadout));
}

function changesAtOnce({ setup, state }: Battlefield, tank: Tank): boolean {
  const isOpening = state.tick < REFIT_OPENING_TICKS && tank.health === FULL_HEALTH;
  return isOpening || tank.protectionTicks > 0 || MODES[setup.mode].refits === 'any';
}

/** What the old tank had spent stays spent, or going to and fro between two kits would refill everything. */
function carryOver(old: Tank, fresh: Tank): void {
  const [before, after] = [figuresOf(old.loadout), figuresOf(fresh.loadout)];
  fresh.energy = after.maxEnergy * (old.energy / before.maxEnergy);
  fresh.stock = after.startStock * (old.stock / before.startStock);
  fresh.reloadTicks.fill(Math.max(0, ...old.reloadTicks));
  fresh.toolTicks.fill(Math.max(0, ...old.toolTicks));
}

/** A crew's next tank has the loadout that it asks for. */
export function refit(field: Battlefield, crew: Crew, loadout: Loadout): void {
  if (isSameLoadout(crew.loadout, loadout) || !isAllowed(field, loadout)) return;
  crew.loadout = loadout;
  const { tank } = crew;
  if (!tank || !changesAtOnce(field, tank)) return;
  field.physics.remove(tank);
  crew.tank = newTank(crew, field.physics.addHull(tank, figuresOf(loadout).massKg), tank.protectionTicks);
  crew.tank.turretYaw = tank.turretYaw;
  if (MODES[field.setup.mode].refits === 'kits') carryOver(tank, crew.tank);
}
