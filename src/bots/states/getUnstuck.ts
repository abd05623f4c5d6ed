import { STATE_WEIGHTS, STUCK } from '../../content/bots.ts';
import { DRILL } from '../../content/earthworks.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, TURN, wrapAngle } from '../../core/angle.ts';
import { random } from '../../core/random.ts';
import { addScaled, direction, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { footingM, isOffMap, isTooDeep } from '../../nav/footing.ts';
import { NOSE_M, surveyLane } from '../driving/lane.ts';
import { steerTo } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import type { BotState, Orders } from './state.ts';

interface Plan {
  phase: 'backOff' | 'dig' | 'free';
  phaseTick: number;
  /** Whether digging follows the backing off. */
  mustDig: boolean;
  from: Vec3;
  yaw: number;
}

const HEADINGS = 12;
const ESCAPE_M = 14;
const LONGEST_DIG_TICKS = ticks(8);

/** How far along a heading the first water shallow enough to stand in is. */
function shoreDistanceM({ world, self }: Situation, yaw: number): number {
  const along = direction(yaw);
  for (let metres = 2; metres < 40; metres += 2) {
    const { x, y, z } = addScaled(self.position, along, metres);
    if (isOffMap(world, x, z)) break;
    if (!isTooDeep(world, x, footingM(world, x, y + 2, z), z)) return metres;
  }
  return 60;
}

/** The drill deals with walls, so the way out is any that has no drop, water or other hull in it. */
function escapeYaw(situation: Situation): number {
  const { world, self, heading, mind } = situation;
  const isSubmerged = isTooDeep(world, self.position.x, self.position.y, self.position.z);
  let best = heading;
  let bestCost = Infinity;
  for (let i = 0; i < HEADINGS; i++) {
    const yaw = heading + (i * TURN) / HEADINGS;
    let cost = 0.6 * Math.abs(wrapAngle(yaw - heading)) + 0.5 * random(mind.random);
    const { obstacle, clearM } = surveyLane(situation, yaw, ESCAPE_M);
    const { x, z } = addScaled(self.position, direction(yaw), ESCAPE_M + NOSE_M);
    if (isOffMap(world, x, z)) cost += 10;
    if (isSubmerged) cost += shoreDistanceM(situation, yaw) / 4;
    else if (obstacle) cost += (obstacle === 'wall' ? 1 : 6) * (1.2 - clearM / ESCAPE_M);
    if (cost < bestCost) {
      best = yaw;
      bestCost = cost;
    }
  }
  return best;
}

function enter(situation: Situation, plan: Plan, phase: Plan['phase']): void {
  const { mind, self, tick } = situation;
  plan.phase = phase;
  plan.phaseTick = tick;
  mind.progress.stalledTicks = 0;
  if (phase === 'free') {
    mind.progress.freedTick = tick;
    if (plan.mustDig) mind.progress.confinedTicks = 0;
    return;
  }
  plan.from = self.position;
  plan.yaw = escapeYaw(situation);
}

function backOff(situation: Situation, plan: Plan): Orders {
  const { tick, heading } = situation;
  if (tick - plan.phaseTick >= STUCK.reverseTicks) enter(situation, plan, plan.mustDig ? 'dig' : 'free');
  const { obstacle } = surveyLane(situation, heading + Math.PI, Math.ceil(2 * NOSE_M));
  return { throttle: obstacle && obstacle !== 'wall' ? 0 : -1, steer: steerTo(situation, plan.yaw) };
}

function digOut(situation: Situation, plan: Plan): Orders {
  const { self, crew, mind, tick, heading } = situation;
  const ahead = surveyLane(situation, heading, Math.ceil(2 * NOSE_M));
  const isPerilous = !crew.drowning && ahead.obstacle !== null && ahead.obstacle !== 'wall';
  const isOut = flatDistance(self.position, plan.from) > STUCK.confinedRadiusM && ahead.obstacle !== 'wall';
  if (!crew.drowning && (isOut || tick - plan.phaseTick > LONGEST_DIG_TICKS)) enter(situation, plan, 'free');
  else if (mind.progress.stalledTicks >= STUCK.stalledTicks) enter(situation, plan, 'backOff');
  const isTurning = Math.abs(wrapAngle(plan.yaw - heading)) > 40 * DEGREE;
  return {
    throttle: isPerilous || isTurning ? 0 : 1,
    steer: steerTo(situation, plan.yaw),
    dig: true,
    digPitch: DRILL.maxPitch,
  };
}

/** Backs off and turns. If that has been tried, or the tank is penned in or drowning, it drills up and out. */
export const getUnstuck: BotState<Plan> = {
  weight({ mind: { progress }, crew }, plan) {
    const isStuck = plan
      ? plan.phase !== 'free'
      : crew.drowning || progress.stalledTicks >= STUCK.stalledTicks || progress.confinedTicks >= STUCK.confinedTicks;
    return isStuck ? STATE_WEIGHTS.getUnstuck : 0;
  },

  begin(situation) {
    const { mind, crew, self, heading, tick } = situation;
    const { confinedTicks, freedTick } = mind.progress;
    const mustDig = crew.drowning || confinedTicks >= STUCK.confinedTicks || tick - freedTick < STUCK.relapseTicks;
    const plan: Plan = { phase: 'backOff', phaseTick: tick, mustDig, from: self.position, yaw: heading };
    enter(situation, plan, mustDig ? 'dig' : 'backOff');
    return plan;
  },

  act: (situation, plan) => (plan.phase === 'dig' ? digOut(situation, plan) : backOff(situation, plan)),
};
