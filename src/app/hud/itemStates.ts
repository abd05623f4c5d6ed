import { TOOLS } from '../../content/tools.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { clamp } from '../../core/scalar.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { ChargeState, Item } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';

/** Gauges move in this many steps, so that a slow one isn't redrawn every frame. */
const GAUGE_STEPS = 60;

function readyShare(ticksLeft: number, fullTicks: number): number {
  return Math.floor(clamp(1 - ticksLeft / fullTicks, 0, 1) * GAUGE_STEPS) / GAUGE_STEPS;
}

export function itemStates(pilot: Pilot, view: TeamView, charge: ChargeState | null): Item[] {
  const { weaponSlot, toolSlot, item } = pilot.items;
  const crew = pilot.ownCrew(view);
  const countOut = (id: Item['id']): number =>
    view.devices.filter(({ kind, by }) => kind === id && by === pilot.tank).length;
  const weapons = crew.loadout.weapons.map((id, slot) => {
    const isPlaced = id === 'charge' && charge !== null;
    return {
      id,
      isTool: false,
      readyShare: isPlaced ? 1 : readyShare(crew.reloadTicks[slot], WEAPONS[id].reloadTicks),
      chosen: slot === weaponSlot,
      countOut: countOut(id),
      charge: isPlaced ? charge : null,
    };
  });
  const tools = crew.tools.map((id, slot) => ({
    id,
    isTool: true,
    readyShare: readyShare(crew.toolTicks[slot], TOOLS[id].rechargeTicks),
    chosen: slot === toolSlot,
    countOut: countOut(id),
    charge: null,
  }));
  return [...weapons, ...tools].map((state, index) => ({ ...state, latest: index === item }));
}
