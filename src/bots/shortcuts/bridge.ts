import { MINING } from '../../content/bots/sapping.ts';
import { THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { BUILDING } from '../../content/earthworks.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { addScaled, direction, flatDistance, length, yawOf } from '../../core/vec3.ts';
import { traceGround } from '../../nav/footing.ts';
import { deckFrom } from '../../nav/shortcuts.ts';
import { planBuild } from '../../rules/buildPlan.ts';
import { orderMine, orderShot } from '../devices.ts';
import type { Work } from '../driving/driver.ts';
import { bearingTo, driveAt, lookaheadM, steerTo } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import { beyondM, courseOf, enterPhase, type Step } from './course.ts';

const STOPPED_MPS = 0.8;
const LINED_UP = 6 * DEGREE;
/** The tank never stops just where the survey stood, so it tries a little to each side. */
const SWINGS = [0, 5, -5, 12, -12].map((degrees) => degrees * DEGREE);
/** For a spanner's turret to lay and its shell to land. */
const THROW_TICKS = ticks(5);
const SPARE_TICKS = ticks(1);
const CROSSING_TICKS = ticks(14);

function order(situation: Situation, work: Work): Step {
  const { world, self, crew } = situation;
  const { shortcut } = work;
  const growthTicks = ticks(flatDistance(self.position, shortcut.exit) / BUILDING.growthMps) + SPARE_TICKS;
  if (shortcut.shot === 'span') {
    orderShot(situation, 'span', shortcut.exit);
    work.shortcut = { ...shortcut, mouth: self.position };
    enterPhase(situation, work, 'wait', THROW_TICKS + growthTicks);
    return {};
  }
  for (const swing of SWINGS) {
    const yaw = bearingTo(situation, shortcut.exit) + swing;
    const aim = addScaled(self.position, direction(yaw), BUILDING.maxBridgeLengthM);
    const plan = deckFrom(world, self.loadout, self.position, yaw);
    if (!plan || planBuild(world, self, aim, crew.stock).refusal) continue;
    work.shortcut = { ...shortcut, mouth: plan.from, exit: plan.to };
    enterPhase(situation, work, 'wait', growthTicks);
    return { aim, build: true };
  }
  return 'failed';
}

/** Turns to face the deck as it grows. Held at one end only, it would not bear a tank. */
function wait(situation: Situation, work: Work): Step {
  const { world, self, heading, tick } = situation;
  const { shortcut } = work;
  const course = courseOf(shortcut);
  const hasGrown = tick - work.sinceTick > ticks(flatDistance(shortcut.mouth, shortcut.exit) / BUILDING.growthMps);
  if (hasGrown && !traceGround(world, self.position, course, flatDistance(self.position, shortcut.exit) + 1).obstacle) {
    enterPhase(situation, work, 'cross', CROSSING_TICKS);
    return cross(situation, work);
  }
  const yaw = yawOf(course);
  const turn = Math.abs(wrapAngle(yaw - heading)) > LINED_UP ? { steer: steerTo(situation, yaw) } : {};
  // Build acts on the aim at the moment that it is let go.
  return shortcut.shot === null && tick - work.sinceTick <= THINK_INTERVAL_TICKS
    ? { ...turn, aim: addScaled(self.position, course, BUILDING.maxBridgeLengthM) }
    : turn;
}

function cross(situation: Situation, { shortcut }: Work): Step {
  const course = courseOf(shortcut);
  if (beyondM(situation, shortcut, shortcut.exit) > 0) {
    orderMine(situation, addScaled(shortcut.exit, course, MINING.bridgeheadM));
    return 'done';
  }
  const aheadM = beyondM(situation, shortcut, shortcut.mouth) + lookaheadM(situation);
  return driveAt(situation, addScaled(shortcut.mouth, course, aheadM));
}

/** Stops on the bank, builds or throws a deck, crosses it, and mines the bridgehead behind it. */
export function layBridge(situation: Situation, work: Work): Step {
  if (work.phase === 'cross') return cross(situation, work);
  if (work.phase === 'wait') return wait(situation, work);
  return length(situation.self.velocity) < STOPPED_MPS ? order(situation, work) : { throttle: 0 };
}
