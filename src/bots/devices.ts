import { GUNNERY, MINING, THINK_INTERVAL_TICKS } from '../content/bots.ts';
import { HULL_BOX } from '../content/tankShape.ts';
import type { ToolId } from '../content/tools.ts';
import { LOADOUT, WEAPONS } from '../content/weapons.ts';
import { distance, type Vec3 } from '../core/vec3.ts';
import { forecastShot } from '../rules/ballistics.ts';
import type { Situation } from './situation.ts';
import type { Orders } from './states/state.ts';

/** A tank's middle is this far from a charge when its nose is just out of the blast. */
export const CLEAR_OF_CHARGE_M = WEAPONS.charge.blast.reachM + HULL_BOX.halfSize.z + 0.5;

/** Nothing, unless the kit has the tool and it is ready. */
export function useTool({ crew }: Situation, tool: ToolId): Orders {
  const toolSlot = crew.tools.indexOf(tool);
  return crew.toolTicks[toolSlot] === 0 ? { tool: true, toolSlot } : {};
}

/** A charge answers only to a fresh press, so Fire is tapped. */
export function toss({ tick }: Situation, weapon: 'charge' | 'mine', aim: Vec3): Orders {
  return { aim, weaponSlot: LOADOUT.indexOf(weapon), fire: Math.floor(tick / THINK_INTERVAL_TICKS) % 2 === 0 };
}

/** Asks for a mine at a point, to be thrown in the next moments whichever state then drives. */
export function orderMine({ mind, tick }: Situation, point: Vec3): void {
  mind.mine = { point, untilTick: tick + MINING.throwTicks };
}

function setOffCharge(situation: Situation): Orders | null {
  const { self, crew, others, devices } = situation;
  const charge = crew.charge === 'armed' && devices.find(({ kind, by }) => kind === 'charge' && by === self.id);
  if (!charge) return null;
  const friends = [self, ...others.filter(({ team }) => team === self.team)];
  const isClear = friends.every(({ position }) => distance(position, charge.position) > CLEAR_OF_CHARGE_M);
  return isClear ? toss(situation, 'charge', charge.position) : null;
}

function throwMine(situation: Situation): Orders | null {
  const { world, self, crew, mind, tick } = situation;
  if (mind.mine && (tick > mind.mine.untilTick || crew.reloadTicks[LOADOUT.indexOf('mine')] > 0)) mind.mine = null;
  if (!mind.mine) return null;
  const { impact } = forecastShot(world, [], WEAPONS.mine, self, mind.mine.point);
  const isSafe = impact && distance(impact.point, self.position) > WEAPONS.mine.blast.reachM + GUNNERY.safetyM;
  return isSafe ? toss(situation, 'mine', mind.mine.point) : null;
}

/** Takes the turret from the gunner, to set off a charge that the tank is clear of or to throw a mine. */
export function workDevices(situation: Situation): Orders | null {
  return setOffCharge(situation) ?? throwMine(situation);
}
