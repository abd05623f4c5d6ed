import { GUNNERY } from '../content/bots/gunnery.ts';
import { MINING } from '../content/bots/sapping.ts';
import { THINK_INTERVAL_TICKS } from '../content/bots.ts';
import { BUILDING } from '../content/earthworks.ts';
import { HULL_BOX } from '../content/tankShape.ts';
import type { ToolId } from '../content/tools.ts';
import { WEAPONS, type Weapon } from '../content/weapons.ts';
import { sin, TURN } from '../core/angle.ts';
import { addScaled, direction, distance, flatDistance, leftOf, length, type Vec3 } from '../core/vec3.ts';
import { bearingTo } from './driving/steering.ts';
import { isLaid, isWorthFiring } from './gunnery/aiming.ts';
import { isLoaded } from './gunnery/weaponChoice.ts';
import type { Job } from './mind.ts';
import type { Situation } from './situation.ts';
import type { Orders } from './states/state.ts';

/** A tank's middle is this far from a charge when its nose is just out of the blast. */
export const CLEAR_OF_CHARGE_M = WEAPONS.charge.blast.reachM + HULL_BOX.halfSize.z + 0.5;

/** How good a weapon is for a job; 0 if it is no use. */
const FITNESS: Readonly<Record<Job, (weapon: Weapon) => number>> = {
  mine: ({ trigger, price }) => (trigger.kind === 'proximity' ? price : 0),
  wall: ({ effect }) => Number(effect?.kind === 'wall' || effect?.kind === 'heap'),
  span: ({ effect }) => Number(effect?.kind === 'span'),
  bore: ({ flight }) => Number(flight.kind === 'bore'),
  // The tank is driving at the wall, and would meet its own charge there.
  breach: (weapon) =>
    weapon.trigger.kind === 'remote' || weapon.effect?.kind === 'quake' ? 0 : FITNESS.demolish(weapon),
  demolish({ blast, effect, trigger, flight }) {
    if (effect?.kind === 'cut') return effect.depthM * effect.depthM;
    if (effect?.kind === 'quake') return effect.spanM;
    return trigger.kind === 'proximity' || flight.kind === 'burrow' ? 0 : blast.craterRadiusM * blast.craterDepthM;
  },
};

/** Nothing, unless the kit has the tool and it is ready. */
export function useTool({ crew }: Situation, tool: ToolId): Orders {
  const toolSlot = crew.tools.indexOf(tool);
  return crew.toolTicks[toolSlot] === 0 ? { tool: true, toolSlot } : {};
}

/** A charge and a splitter answer only to a fresh press, so Fire is tapped. */
export function tap({ tick }: Situation, weaponSlot: number, aim: Vec3): Orders {
  return { aim, weaponSlot, fire: Math.floor(tick / THINK_INTERVAL_TICKS) % 2 === 0 };
}

/** -1 if it carries none. */
export function chargeSlot({ crew }: Situation): number {
  return crew.loadout.weapons.findIndex((id) => WEAPONS[id].trigger.kind === 'remote');
}

export function hasWeaponFor({ crew }: Situation, job: Job): boolean {
  return crew.loadout.weapons.some((id) => FITNESS[job](WEAPONS[id]) > 0);
}

/** Asks for one shot at the ground, to be fired in the next moments whichever state then drives. */
export function orderShot({ mind, crew, tick }: Situation, job: Job, point: Vec3): void {
  const slot = mind.errand?.job === job ? mind.errand.slot : null;
  // A cut is finished where it was begun.
  if (slot !== null && crew.loadout.weapons[slot] === 'cutter') return;
  mind.errand = { job, point, slot, untilTick: tick + MINING.throwTicks };
}

export function orderMine(situation: Situation, point: Vec3): void {
  orderShot(situation, 'mine', point);
}

function slotFor(situation: Situation, job: Job, point: Vec3): number | undefined {
  const { crew, self, mind, tick } = situation;
  const weapons = crew.loadout.weapons.map((id): Weapon => WEAPONS[id]);
  const rangeM = flatDistance(self.position, point);
  return [...weapons.keys()]
    .filter((slot) => isLoaded(situation, slot) && tick >= mind.gunnery.blockedUntil[slot])
    .filter((slot) => FITNESS[job](weapons[slot]) > 0 && rangeM >= weapons[slot].minRangeM)
    .filter((slot) => job === 'bore' || rangeM <= weapons[slot].maxRangeM)
    .sort((a, b) => FITNESS[job](weapons[b]) - FITNESS[job](weapons[a]))[0];
}

export function canShootFor(situation: Situation, job: Job, point: Vec3): boolean {
  return slotFor(situation, job, point) !== undefined;
}

/** A beam that stayed on one point would only bore a hole, so it goes to and fro across a deck's width. */
function swept(situation: Situation, point: Vec3): Vec3 {
  const across = leftOf(direction(bearingTo(situation, point)));
  return addScaled(point, across, (BUILDING.deckWidthM / 2) * sin((TURN * situation.tick) / GUNNERY.sweepTicks));
}

function runErrand(situation: Situation): Orders | null {
  const { crew, mind, tick } = situation;
  const { errand } = mind;
  if (!errand) return null;
  const { job, point } = errand;
  const pulled = errand.slot === null ? null : WEAPONS[crew.loadout.weapons[errand.slot]];
  const hasLeft = errand.slot !== null && pulled?.trigger.kind !== 'held' && crew.reloadTicks[errand.slot] > 0;
  if (hasLeft || tick > errand.untilTick) mind.errand = null;
  if (!mind.errand) return null;
  const weaponSlot =
    pulled?.trigger.kind === 'held' && errand.slot !== null ? errand.slot : slotFor(situation, job, point);
  if (weaponSlot === undefined) return null;
  const weapon = WEAPONS[crew.loadout.weapons[weaponSlot]];
  if (!isLaid(situation, weapon, point)) return { aim: point, weaponSlot, fire: false };
  if (job !== 'bore' && !isWorthFiring(situation, weapon, point)) {
    mind.gunnery.blockedUntil[weaponSlot] = tick + GUNNERY.retryTicks;
    return null;
  }
  const isCut = weapon.effect?.kind === 'cut';
  if (isCut && errand.slot === null) errand.untilTick = tick + GUNNERY.sweepTicks;
  errand.slot = weaponSlot;
  return { aim: isCut ? swept(situation, point) : point, weaponSlot, fire: true };
}

/** A charge waits for an enemy to come into its blast, unless it has waited too long. */
function setOffCharge(situation: Situation): Orders | null {
  const { self, crew, others, devices, mind, tick } = situation;
  if (crew.charge !== 'armed') mind.chargeArmedTick = tick;
  const charge = crew.charge === 'armed' && devices.find(({ kind, by }) => kind === 'charge' && by === self.id);
  if (!charge) return null;
  const friends = [self, ...others.filter(({ team }) => team === self.team)];
  const isClear = friends.every(({ position }) => distance(position, charge.position) > CLEAR_OF_CHARGE_M);
  const isDue =
    tick - mind.chargeArmedTick > MINING.chargePatienceTicks ||
    mind.contacts.some(
      ({ position, knownTick, doubtM }) =>
        tick - knownTick < MINING.freshTicks &&
        distance(position, charge.position) < WEAPONS.charge.blast.reachM + doubtM / 2,
    );
  return isClear && isDue ? tap(situation, chargeSlot(situation), charge.position) : null;
}

/** Late over a target that stands, so that all five strike it, and earlier over one that moves. */
function splitShell(situation: Situation): Orders | null {
  const { self, crew, target, view } = situation;
  const slot = crew.weaponPresses.indexOf('split');
  if (slot < 0 || !target) return null;
  const overM = GUNNERY.splitOverM + length(target.velocity);
  const isDue = view.shells.some(
    ({ by, weapon, position, velocity }) =>
      by === self.id &&
      weapon === crew.loadout.weapons[slot] &&
      velocity.y < 0 &&
      position.y < target.position.y + overM,
  );
  return isDue ? tap(situation, slot, target.position) : null;
}

/** Takes the turret from the gunner, for a second press or for a shot at the ground that a state has asked for. */
export function workDevices(situation: Situation): Orders | null {
  return setOffCharge(situation) ?? splitShell(situation) ?? runErrand(situation);
}
