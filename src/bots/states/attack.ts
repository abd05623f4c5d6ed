import { ATTACK, LEG_COSTS } from '../../content/bots/fighting.ts';
import { HAZARDS } from '../../content/bots/senses.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { DRIVES } from '../../content/parts.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { random } from '../../core/random.ts';
import { distance, flatDistance, mix, type Vec3 } from '../../core/vec3.ts';
import type { ZoneView } from '../../protocol/arms.ts';
import { laneEnd, NOSE_M, surveyLane } from '../driving/lane.ts';
import { bearingTo, driveAt, type Gear } from '../driving/steering.ts';
import { exposedHeightM } from '../gunner.ts';
import { favouriteRangeM } from '../gunnery/weaponChoice.ts';
import { backAway } from '../sapping/closing.ts';
import { isBefore, isUnderSentryGun, sentryContactId } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import { harmfulZones } from '../wayfaring.ts';
import type { BotState } from './state.ts';

/** A short dash between shots. */
interface Leg {
  readonly end: Vec3;
  readonly gear: Gear;
  readonly untilTick: number;
}

interface Plan {
  readonly sinceTick: number;
  leg: Leg | null;
  restUntilTick: number;
}

/** Hull headings to try, from the bearing of the target. */
const HULL_ANGLES = [30, -30, 55, -55, 90, -90, 140, -140].map((degrees) => degrees * DEGREE);
/** Turned this far, a hull still shows its front, and its travel already spoils the enemy's aim. */
const BEST_ANGLE = 30 * DEGREE;
const SHORTEST_LEG_M = 14;
const ARRIVAL_M = 5;
const HEMMED_IN_REST_TICKS = ticks(1.5);

/** In any sentry's field of fire, or facing the armour of the one that is the target. */
function isBeforeSentry({ sentries, target }: Situation, point: Vec3): boolean {
  const isArmoured = sentries.some((sentry) => sentryContactId(sentry) === target?.id && isBefore(sentry, point));
  return isArmoured || isUnderSentryGun(sentries, point);
}

function crosses(from: Vec3, to: Vec3, { position, radiusM }: ZoneView): boolean {
  return [0.3, 0.65, 1].some((share) => distance(mix(from, to, share), position) < radiusM + HAZARDS.berthM);
}

function chooseLeg(situation: Situation, target: Vec3): Leg | null {
  const { self, heading, skill, mind, tick } = situation;
  const bearing = bearingTo(situation, target);
  const wantedM = favouriteRangeM(situation);
  const zones = harmfulZones(situation);
  let best: Leg | null = null;
  let bestCost = Infinity;
  for (const hullYaw of [heading, ...HULL_ANGLES.map((angle) => bearing + angle)]) {
    for (const gear of ['forward', 'reverse'] as const) {
      const travelYaw = gear === 'forward' ? hullYaw : hullYaw + Math.PI;
      const lane = surveyLane(situation, travelYaw, ATTACK.legLengthM + Math.ceil(NOSE_M));
      const end = laneEnd(situation, lane);
      const lengthM = flatDistance(self.position, end);
      if (lengthM < SHORTEST_LEG_M) continue;
      const cost =
        LEG_COSTS.perMetreOffRange * Math.abs(flatDistance(end, target) - wantedM) +
        LEG_COSTS.perRadianExposed * skill.judgement * Math.abs(Math.abs(wrapAngle(hullYaw - bearing)) - BEST_ANGLE) +
        LEG_COSTS.perRadianTurned * Math.abs(wrapAngle(hullYaw - heading)) +
        (gear === 'reverse' ? LEG_COSTS.reversing * (1 - skill.judgement) : 0) +
        LEG_COSTS.scraping * lane.scraping +
        LEG_COSTS.toil * lane.toil +
        (isBeforeSentry(situation, end) ? LEG_COSTS.beforeSentry : 0) +
        (zones.some((zone) => crosses(self.position, end, zone)) ? LEG_COSTS.throughFire : 0) +
        LEG_COSTS.whim * random(mind.random);
      if (cost >= bestCost) continue;
      const fullCost = exposedHeightM(situation, end, target) === null ? cost + LEG_COSTS.noLineOfFire : cost;
      if (fullCost >= bestCost) continue;
      bestCost = fullCost;
      best = { end, gear, untilTick: tick + ticks(1 + lengthM / DRIVES.tracks.reverseSpeedMps) };
    }
  }
  return best;
}

/** Keeps a target at its favourite range and in its line of fire, on the move, with the front armour toward it. */
export const attack: BotState<Plan> = {
  weight(situation, plan) {
    const { target, self, mind, tick } = situation;
    if (!target || target.kind === 'core' || tick < mind.nextAttackTick) return 0;
    if (tick - mind.lineOfFireTick > (plan ? ATTACK.patienceTicks : 0)) return 0;
    const rangeM = favouriteRangeM(situation) + (plan ? ATTACK.disengageM : ATTACK.engageM);
    return flatDistance(self.position, target.position) < rangeM ? STATE_WEIGHTS.attack : 0;
  },

  begin: ({ tick }) => ({ sinceTick: tick, leg: null, restUntilTick: 0 }),

  act(situation, plan) {
    const { target, self, crew, mind, skill, tick } = situation;
    if (tick - Math.max(plan.sinceTick, mind.gunnery.firedTick) > ATTACK.silenceTicks) {
      mind.nextAttackTick = tick + ATTACK.breakTicks;
    }
    if (target && (target.depthM > 0 || crew.depthM > 0)) {
      const isTooNear = flatDistance(self.position, target.position) < ATTACK.inTunnelM;
      return isTooNear && mind.lineOfFireTick === tick ? backAway(situation, target.position) : {};
    }
    if (plan.leg && (tick >= plan.leg.untilTick || flatDistance(self.position, plan.leg.end) < ARRIVAL_M)) {
      plan.leg = null;
      const dawdleTicks = isUnderSentryGun(situation.sentries, self.position) ? 0 : ATTACK.dawdleTicks;
      plan.restUntilTick = tick + Math.round(dawdleTicks * (1 - skill.judgement));
    }
    if (!plan.leg && target && tick >= plan.restUntilTick) {
      plan.leg = chooseLeg(situation, target.position);
      plan.restUntilTick = tick + HEMMED_IN_REST_TICKS;
    }
    return plan.leg ? driveAt(situation, plan.leg.end, plan.leg.gear) : {};
  },
};
