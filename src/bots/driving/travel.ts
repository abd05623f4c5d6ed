import { SHORTCUTS } from '../../content/navigation.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import { distance, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { POINT_SPACING_M } from '../../nav/drivingLine.ts';
import type { Traveller } from '../../nav/traveller.ts';
import { figuresOf } from '../../rules/figures.ts';
import { beginWork, goOnWorking, shellBreach } from '../shortcuts/work.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import { BOOST_RUN_M, boostToward } from './boost.ts';
import type { Journey } from './driver.ts';
import { isInNarrows, surveyLane } from './lane.ts';
import { isAirborne } from './progress.ts';
import { bearingTo, driveAt, lookaheadM } from './steering.ts';

/** Routes are planned again this often, to take in the edits. */
const REPLAN_TICKS = { complete: ticks(3), partial: ticks(3), provisional: ticks(0.6) } as const;
const GOAL_DRIFT_M = 20;
const ARRIVAL_M = 5;
const AT_GOAL_M = 1.5;
const AT_SITE_M = 3.5;
const BRAKING_M = 12;
const BEHIND = 100 * DEGREE;
const SETTING_OUT_POINTS = 5;
/** What a new route has to save for the tank to turn about for it, or to give up a shortcut that it is making for. */
const SECOND_THOUGHTS_S = 3.5;

export type TravelHints = Partial<Pick<Traveller, 'avoid' | 'digging' | 'building'>>;

/** Gets to `goal` by driving, drilling, bridging, blasting or leaping, and stops there or as near as any way leads. */
export function travelTo(situation: Situation, goal: Vec3, hints: TravelHints = {}): Orders {
  const working = goOnWorking(situation);
  if (working) return working;
  const journey = journeyTo(situation, goal, hints);
  if (!journey) return driveAt(situation, goal);
  const { points, shortcut, status } = journey.route;
  const { position } = situation.self;
  while (
    journey.reached + 1 < points.length &&
    distance(position, points[journey.reached + 1]) < distance(position, points[journey.reached]) + 0.5
  ) {
    journey.reached++;
  }
  const endM = toEndM(situation, journey);
  if (shortcut && status !== 'provisional' && endM < AT_SITE_M) return beginWork(situation, shortcut);
  if (shortcut) shellBreach(situation, shortcut);
  else if (endM < ARRIVAL_M) return lastMetres(situation, goal);

  const pointAhead = (metres: number): Vec3 =>
    points[Math.min(points.length - 1, journey.reached + Math.round(metres / POINT_SPACING_M))];
  const next = pointAhead(lookaheadM(situation) - POINT_SPACING_M);
  const drive = driveAt(situation, next, isBehind(situation, next) && isInNarrows(situation) ? 'reverse' : 'forward');
  if (!shortcut || endM > BOOST_RUN_M) return { ...drive, ...boostToward(situation, drive, pointAhead(BOOST_RUN_M)) };
  if (endM < AT_SITE_M) return {};
  return { ...drive, throttle: drive.throttle * clamp(endM / BRAKING_M, 0.45, 1) };
}

/** At the goal, or at the end of a route that leads no nearer. */
export function hasArrived(situation: Situation): boolean {
  const { journey, work } = situation.mind;
  if (!journey || work || journey.route.status === 'provisional' || journey.route.shortcut) return false;
  return toEndM(situation, journey) < ARRIVAL_M;
}

/** The seconds left by the plan: Infinity if it falls short of the goal, and null until there is one. */
export function journeyS(situation: Situation): number | null {
  const { journey } = situation.mind;
  if (!journey || journey.route.status === 'provisional') return null;
  return journey.route.status === 'complete' ? leftS(situation, journey) : Infinity;
}

function leftS({ self }: Situation, { route, reached }: Journey): number {
  return route.costS - (reached * POINT_SPACING_M) / figuresOf(self.loadout).gait.roadSpeedMps;
}

/** A route may double back, so its end can be near and still far to drive. */
function toEndM({ self }: Situation, { route: { points }, reached }: Journey): number {
  return Math.max(
    flatDistance(self.position, points[points.length - 1]),
    (points.length - reached - 3) * POINT_SPACING_M,
  );
}

/** The navmesh stops short of walls and doesn't know that the goal has moved. */
function lastMetres(situation: Situation, goal: Vec3): Orders {
  const leftM = flatDistance(situation.self.position, goal);
  if (leftM < AT_GOAL_M) return {};
  const lane = surveyLane(situation, bearingTo(situation, goal), Math.min(Math.ceil(leftM), BRAKING_M));
  if (lane.obstacle) return {};
  const { throttle, steer } = driveAt(situation, goal);
  return { throttle: throttle * clamp(leftM / BRAKING_M, 0.4, 1), steer };
}

function journeyTo(situation: Situation, goal: Vec3, hints: TravelHints): Journey | null {
  const { mind, self, crew, tick } = situation;
  const { deadEnd } = mind;
  if (deadEnd && tick - deadEnd.plannedTick < REPLAN_TICKS.partial && distance(deadEnd.goal, goal) < ARRIVAL_M)
    mind.journey ??= deadEnd;
  const { journey } = mind;
  const hasDrifted = journey && distance(goal, journey.goal) > (hasArrived(situation) ? ARRIVAL_M : GOAL_DRIFT_M);
  if (journey && tick - journey.plannedTick < REPLAN_TICKS[hasDrifted ? 'provisional' : journey.route.status])
    return journey;
  // A tank in the air can't tell where it will set out from.
  if (isAirborne(self)) return journey;
  const failures = mind.setbacks
    .filter((setback) => tick - setback.tick < SHORTCUTS.setbackTicks)
    .map(({ position }) => ({ position, radiusM: SHORTCUTS.setbackM }));
  const route = situation.findRoute(goal, {
    team: self.team,
    loadout: self.loadout,
    stock: crew.stock,
    heading: situation.heading,
    avoid: [...(hints.avoid ?? []), ...failures],
    failures,
    digging: hints.digging ?? 1,
    building: hints.building ?? 1,
  });
  if (!route) return journey;
  const planned = { goal, route, plannedTick: tick, reached: 0 };
  if (route.status === 'partial' && !route.shortcut) mind.deadEnd = planned;
  mind.journey = journey && isWorthKeeping(situation, journey, planned) ? { ...journey, plannedTick: tick } : planned;
  return mind.journey;
}

/** Two ways round a hill can be as good as each other, and a bot that changed its mind for each would take neither. */
function isWorthKeeping(situation: Situation, old: Journey, planned: Journey): boolean {
  const setsOutTo = planned.route.points.at(SETTING_OUT_POINTS);
  const wouldTurnAbout =
    setsOutTo !== undefined && isBehind(situation, setsOutTo) && toEndM(situation, old) > GOAL_DRIFT_M;
  const driftS = distance(old.goal, planned.goal) / figuresOf(situation.self.loadout).gait.roadSpeedMps;
  return (
    (wouldTurnAbout || old.route.shortcut !== null) &&
    old.route.status === 'complete' &&
    situation.mind.progress.stalledTicks === 0 &&
    leftS(situation, old) + driftS < planned.route.costS + SECOND_THOUGHTS_S
  );
}

function isBehind(situation: Situation, point: Vec3): boolean {
  return Math.abs(wrapAngle(bearingTo(situation, point) - situation.heading)) > BEHIND;
}
