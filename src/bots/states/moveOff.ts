import { MOVING_OFF } from '../../content/bots/fighting.ts';
import { HAZARDS } from '../../content/bots/senses.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { SPANS } from '../../content/collapse.ts';
import { TOOLS } from '../../content/tools.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { addScaled, direction, distance, flatDistance, length, type Vec3 } from '../../core/vec3.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { CLEAR_OF_CHARGE_M } from '../devices.ts';
import { chooseRefuge, fleeTo } from '../driving/refuge.ts';
import type { Situation } from '../situation.ts';
import { harmfulZones } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly refuge: Vec3;
  readonly untilTick: number;
}

const ARRIVAL_M = 4;

/** A charge, a limpet, a fire or a tank that is scuttling is fled at any speed. A creaking span, a sentry, a drill or its own thumper matters only to a tank that is standing. */
function danger(situation: Situation): Vec3 | null {
  const { self, heading, crew, mind, others, devices, sentries, tremors, view } = situation;
  const zone = harmfulZones(situation).find(
    ({ position, radiusM }) => distance(position, self.position) < radiusM + HAZARDS.berthM,
  );
  const bomb = others.find(
    ({ scuttleTicks, position }) => scuttleTicks > 0 && distance(position, self.position) < TOOLS.scuttle.blast.reachM,
  );
  // Its own charge is the bot's to hold, and it draws off only to use it. Only the wary see another's land.
  const charge = devices.find(
    ({ kind, by, armed, position }) =>
      kind === 'charge' &&
      (by === self.id ? situation.target !== null : armed || mind.heedsTremors) &&
      distance(position, self.position) < CLEAR_OF_CHARGE_M,
  );
  // There is no getting away from one on its own hull.
  const limpet = view.shells.find(({ stage, position }) => {
    const gapM = distance(position, self.position) - TANK_RADIUS_M;
    return stage === 'clinging' && gapM > 0 && gapM < WEAPONS.limpet.blast.reachM + HAZARDS.berthM;
  });
  const threat = charge ?? bomb ?? limpet ?? zone;
  if (threat) return threat.position;
  if (length(self.velocity) > MOVING_OFF.standingBelowMps || mind.progress.stalledTicks > 0) return null;
  if (crew.strain >= SPANS.creakStrain) return addScaled(self.position, direction(heading), -1);
  const sentry = sentries.find(({ target }) => target === self.id);
  if (sentry) return sentry.position;
  // A sapper leaves its decoy by tunnelling away.
  const decoy = devices.find(
    ({ kind, by, position }) =>
      kind === 'thumper' && by === self.id && distance(position, self.position) < MOVING_OFF.decoyM,
  );
  if (decoy && mind.current?.state !== 'undermine' && !self.digging) return decoy.position;
  const drill = tremors.find(
    ({ kind, position, radiusM }) =>
      kind === 'digging' &&
      radiusM <= MOVING_OFF.sharpTremorM &&
      flatDistance(position, self.position) < MOVING_OFF.nearTremorM,
  );
  return drill && mind.heedsTremors ? drill.position : null;
}

/** Leaves ground that is about to go from under it, or that a sentry has laid its gun on. */
export const moveOff: BotState<Plan> = {
  weight(situation, plan) {
    const { self, mind, tick } = situation;
    const isDue = plan
      ? tick < plan.untilTick && flatDistance(self.position, plan.refuge) > ARRIVAL_M
      : tick >= mind.nextMoveOffTick && danger(situation) !== null;
    return isDue ? STATE_WEIGHTS.moveOff : 0;
  },

  begin(situation) {
    const { self, mind, tick } = situation;
    mind.nextMoveOffTick = tick + MOVING_OFF.longestTicks;
    const refuge = chooseRefuge(situation, danger(situation) ?? self.position, MOVING_OFF.distanceM);
    return { refuge, untilTick: mind.nextMoveOffTick };
  },

  act: (situation, plan) => fleeTo(situation, plan.refuge),
};
