import { TOOLS } from '../../content/tools.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { clamp } from '../../core/scalar.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { ChargeState, Item } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';

/** Gauges move in this many steps, so that a slow one isn't redrawn every frame. */
const GAUGE_STEPS = 60;

function stepped(share: number): number {
  return Math.floor(clamp(share, 0, 1) * GAUGE_STEPS) / GAUGE_STEPS;
}

export function itemStates(pilot: Pilot, view: TeamView, charge: ChargeState | null): Item[] {
  const { weaponSlot, toolSlot, item } = pilot.items;
  const crew = pilot.ownCrew(view);
  const countOut = (id: Item['id']): number =>
    view.devices.filter(({ kind, by }) => kind === id && by === pilot.tank).length;
  const weapons = crew.loadout.weapons.map((id, slot) => {
    const { reloadTicks, energy, trigger } = WEAPONS[id];
    const press = crew.weaponPresses[slot];
    // A beam reloads between its pulses, which would only make its gauge flicker.
    const loaded = trigger.kind === 'held' ? 1 : 1 - crew.reloadTicks[slot] / reloadTicks;
    const share = press === 'noEnergy' ? Math.min(loaded, crew.energy / energy) : press === 'fire' ? loaded : 1;
    return {
      id,
      isTool: false,
      press,
      readyShare: stepped(share),
      isAtWork: false,
      chosen: slot === weaponSlot,
      countOut: countOut(id),
      charge: trigger.kind === 'remote' ? charge : null,
    };
  });
  const tools = crew.tools.map((id, slot) => {
    const press = crew.toolPresses[slot];
    const { activeTicks, rechargeTicks } = TOOLS[id];
    const workLeft = crew.toolActiveTicks[slot] / activeTicks;
    // The gauge empties while the tool is at work, and then shows it recharging.
    const share = press === 'barred' ? 0 : workLeft || 1 - crew.toolTicks[slot] / rechargeTicks;
    return {
      id,
      isTool: true,
      press,
      readyShare: stepped(share),
      isAtWork: workLeft > 0,
      chosen: slot === toolSlot,
      countOut: countOut(id),
      charge: null,
    };
  });
  return [...weapons, ...tools].map((state, index) => ({ ...state, latest: index === item }));
}
