import { STATE_WEIGHTS, THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { DRILL } from '../../content/earthworks.ts';
import { STUCK } from '../../content/navigation.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import { chooseEscape, type Escape, isConfined, isPerilous, isSubmerged } from '../driving/escape.ts';
import { facesWall, NOSE_M } from '../driving/lane.ts';
import { noteSetback } from '../driving/progress.ts';
import { steerTo, stoppingM } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

interface Plan {
  escape: Escape;
  /** Where and when this attempt began. */
  from: Vec3;
  sinceTick: number;
  failed: Escape[];
  /** Where the tank got stuck again, if this is a relapse. */
  readonly relapseAt: Vec3 | null;
}

const REMEMBERED_FAILURES = 3;
/** After this many failures the ground's look is no longer trusted, and every attempt drills. */
const FAILURES_BEFORE_DRILLING = 2;
const PIVOTING_ERROR = 50 * DEGREE;

function isFree(situation: Situation, { from, relapseAt, escape: { digs } }: Plan): boolean {
  const { mind, self } = situation;
  return (
    mind.progress.confinedTicks < STUCK.confinedTicks &&
    flatDistance(self.position, from) >= NOSE_M &&
    (!relapseAt || flatDistance(self.position, relapseAt) >= STUCK.relapseRunM) &&
    !isSubmerged(situation) &&
    !(digs && facesWall(situation))
  );
}

/** Takes the quickest way out, backward or forward; where there is no open one, it drills up and out. */
export const getUnstuck: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, crew, tick } = situation;
    const { stalledTicks, drivenTick, active } = mind.progress;
    const isDriving = tick - drivenTick <= THINK_INTERVAL_TICKS;
    const isStuck = plan
      ? !isFree(situation, plan)
      : stalledTicks >= STUCK.stalledTicks ||
        (isDriving && isConfined(situation)) ||
        tick - active.tick > STUCK.idleTicks;
    return isStuck || crew.drowning ? STATE_WEIGHTS.getUnstuck : 0;
  },

  begin(situation) {
    const { mind, self, heading, tick } = situation;
    const { progress } = mind;
    const stalledYaw = progress.throttle < 0 ? heading + Math.PI : heading;
    const failed: Escape[] =
      progress.stalledTicks >= STUCK.stalledTicks ? [{ yaw: stalledYaw, gear: 'forward', digs: false }] : [];
    const isRelapse = tick - progress.escapingTick < STUCK.relapseTicks;
    if (failed.length > 0 || isRelapse) noteSetback(situation, mind.work?.shortcut.site ?? self.position);
    mind.work = null;
    progress.stalledTicks = 0;
    return {
      escape: chooseEscape(situation, failed, isRelapse),
      from: self.position,
      sinceTick: tick,
      failed,
      relapseAt: isRelapse ? self.position : null,
    };
  },

  act(situation, plan) {
    const { mind, self, heading, tick } = situation;
    mind.progress.escapingTick = tick;
    const isSlow = tick - plan.sinceTick > STUCK.attemptTicks;
    if (isSlow && flatDistance(self.position, plan.from) > NOSE_M) {
      plan.from = self.position;
      plan.sinceTick = tick;
    } else if (isSlow || mind.progress.stalledTicks >= STUCK.attemptStalledTicks) {
      plan.failed = [...plan.failed, plan.escape].slice(-REMEMBERED_FAILURES);
      const isLate =
        plan.failed.length >= FAILURES_BEFORE_DRILLING || mind.progress.confinedTicks >= STUCK.drillingTicks;
      const mustDig = isLate && !plan.escape.digs;
      plan.escape = chooseEscape(situation, plan.failed, mustDig);
      plan.from = self.position;
      plan.sinceTick = tick;
      mind.progress.stalledTicks = 0;
    }
    const { yaw, gear, digs } = plan.escape;
    const travelYaw = gear === 'reverse' ? heading + Math.PI : heading;
    const error = wrapAngle(yaw - travelYaw);
    const mustWait =
      Math.abs(error) > PIVOTING_ERROR ||
      (!isSubmerged(situation) && isPerilous(situation, travelYaw, NOSE_M + stoppingM(situation)));
    const throttle = mustWait ? 0 : gear === 'reverse' ? -1 : 1;
    return { throttle, steer: steerTo(situation, heading + error), dig: digs, digPitch: DRILL.maxPitch };
  },
};
