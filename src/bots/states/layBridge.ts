import { MINING, STATE_WEIGHTS } from '../../content/bots.ts';
import { BUILDING } from '../../content/earthworks.ts';
import { ticks } from '../../content/units.ts';
import { addScaled, dot, flatDistance, normalize, subtract, type Vec3 } from '../../core/vec3.ts';
import { planBuild } from '../../rules/buildPlan.ts';
import { orderMine } from '../devices.ts';
import { driveAt, lookaheadM } from '../driving/steering.ts';
import type { Shortcut } from '../mind.ts';
import { approachSite, surveyedShortcut } from '../shortcuts/approach.ts';
import type { Situation } from '../situation.ts';
import type { BotState, Orders } from './state.ts';

interface Plan {
  readonly shortcut: Shortcut;
  phase: 'approach' | 'wait' | 'cross' | 'over';
  untilTick: number;
  /** The middle of the deck's two ends, once it is ordered. */
  from: Vec3;
  to: Vec3;
}

const APPROACH_TICKS = ticks(14);
const CROSSING_TICKS = ticks(12);

function order(situation: Situation, plan: Plan): Orders {
  const { world, self, crew, mind, tick } = situation;
  const aim = plan.shortcut.exit;
  const { kind, refusal, isTooWeak, from, to } = planBuild(world, self, aim, crew.stock);
  if (kind !== 'bridge' || refusal || isTooWeak) {
    mind.setbackTick = tick;
    plan.phase = 'over';
    return {};
  }
  const growthTicks = ticks(flatDistance(from, to) / BUILDING.growthMps);
  Object.assign(plan, { phase: 'wait', untilTick: tick + growthTicks, from, to });
  return { aim, build: true };
}

function cross(situation: Situation, plan: Plan): Orders {
  const along = normalize(subtract(plan.to, plan.from));
  const crossedM = dot(subtract(situation.self.position, plan.from), along);
  if (crossedM > flatDistance(plan.from, plan.to)) {
    plan.phase = 'over';
    orderMine(situation, addScaled(plan.to, along, MINING.bridgeheadM));
  }
  return driveAt(situation, addScaled(plan.from, along, crossedM + lookaheadM(situation)));
}

/** Drives to the bank that the survey chose, bridges the gap, crosses, and mines the bridgehead behind it. */
export const layBridge: BotState<Plan> = {
  weight({ mind, tick }, plan) {
    if (!plan) return mind.shortcut?.kind === 'bridge' ? STATE_WEIGHTS.shortcut : 0;
    if (plan.phase === 'approach') return tick < plan.untilTick ? STATE_WEIGHTS.shortcut : 0;
    const isOver = plan.phase === 'over' || (plan.phase === 'cross' && tick >= plan.untilTick);
    return isOver ? 0 : STATE_WEIGHTS.shortcutBegun;
  },

  begin(situation) {
    const shortcut = surveyedShortcut(situation);
    const untilTick = situation.tick + APPROACH_TICKS;
    return { shortcut, phase: 'approach', untilTick, from: shortcut.site, to: shortcut.exit };
  },

  act(situation, plan) {
    if (plan.phase === 'approach') return approachSite(situation, plan.shortcut) ?? order(situation, plan);
    if (plan.phase !== 'wait') return cross(situation, plan);
    if (situation.tick >= plan.untilTick) {
      plan.phase = 'cross';
      plan.untilTick = situation.tick + CROSSING_TICKS;
    }
    // Build acts on the aim at the moment that it is let go.
    return { aim: plan.shortcut.exit };
  },
};
