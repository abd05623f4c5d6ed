import { KITS, type Loadout } from '../content/kits.ts';
import { MODES } from '../content/modes.ts';
import { faultOf, figuresOf } from '../rules/figures.ts';
import { isSameLoadout } from '../rules/loadout.ts';
import type { Battlefield } from './battlefield.ts';
import { newTank } from './freshState.ts';
import type { Crew } from './state.ts';

function isAllowed({ setup }: Battlefield, loadout: Loadout): boolean {
  const { refits } = MODES[setup.mode];
  if (refits === 'any') return faultOf(loadout) === null;
  return refits === 'kits' && Object.values(KITS).some((kit) => isSameLoadout(kit.loadout, loadout));
}

/** A crew's next tank has the loadout that it asks for. A tank that is still protected changes at once, as any does in a sandbox. */
export function refit(field: Battlefield, crew: Crew, loadout: Loadout): void {
  if (isSameLoadout(crew.loadout, loadout) || !isAllowed(field, loadout)) return;
  crew.loadout = loadout;
  const { tank } = crew;
  if (!tank || (tank.protectionTicks === 0 && MODES[field.setup.mode].refits !== 'any')) return;
  field.physics.remove(tank);
  crew.tank = newTank(crew, field.physics.addHull(tank, figuresOf(loadout).massKg), tank.protectionTicks);
  crew.tank.turretYaw = tank.turretYaw;
}
