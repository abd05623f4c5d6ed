import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { distance, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { POINT_SPACING_M } from '../../nav/drivingLine.ts';
import type { Journey } from '../mind.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import { BOOST_RUN_M, boostToward } from './boost.ts';
import { isInNarrows } from './lane.ts';
import { bearingTo, driveAt, lookaheadM } from './steering.ts';

/** Routes are planned again this often, to take in the edits. */
const REPLAN_TICKS = { complete: ticks(3), partial: ticks(3), provisional: ticks(0.4) } as const;
const GOAL_DRIFT_M = 20;
const ARRIVAL_M = 5;
const BEHIND = 100 * DEGREE;
const SETTING_OUT_POINTS = 5;
/** What turning about costs, as metres of driving. */
const TURNING_ABOUT_M = 35;

export interface TravelHints {
  /** Ground to keep off. A tunnel under it is safe. */
  readonly avoid?: readonly { readonly position: Vec3; readonly radiusM: number }[];
  /** A taste for the work: at 1 it is judged by the clock, at 2 it seems half as long, and at 0 it is a last resort. */
  readonly digging?: number;
  readonly building?: number;
}

/** Follows the navmesh toward `goal`. Until there is a route it heads straight there, as far as the ground allows. */
export function travelTo(situation: Situation, goal: Vec3, _hints: TravelHints = {}): Orders {
  const journey = journeyTo(situation, goal);
  const points = journey?.route.points ?? [];
  if (!journey || points.length === 0) return driveAt(situation, goal);
  const { position } = situation.self;
  while (
    journey.reached + 1 < points.length &&
    distance(position, points[journey.reached + 1]) < distance(position, points[journey.reached]) + 0.5
  ) {
    journey.reached++;
  }
  const pointAhead = (metres: number): Vec3 =>
    points[Math.min(points.length - 1, journey.reached + Math.round(metres / POINT_SPACING_M))];
  const isPastTheEnd = flatDistance(position, points[points.length - 1]) < ARRIVAL_M;
  const next = isPastTheEnd ? goal : pointAhead(lookaheadM(situation) - POINT_SPACING_M);
  const drive = driveAt(situation, next, isBehind(situation, next) && isInNarrows(situation) ? 'reverse' : 'forward');
  return { ...drive, ...boostToward(situation, drive, pointAhead(BOOST_RUN_M)) };
}

/** At the end of the route, which is as near to the goal as the navmesh leads. */
export function hasArrived({ mind: { journey }, self }: Situation): boolean {
  if (!journey || journey.route.status === 'provisional') return false;
  return flatDistance(self.position, journey.route.points.at(-1) ?? self.position) < ARRIVAL_M;
}

/** The seconds left by the plan: Infinity if it falls short of the goal, and null until there is one. */
export function journeyS({ mind: { journey } }: Situation): number | null {
  if (!journey || journey.route.status === 'provisional') return null;
  return journey.route.status === 'complete' ? remainingM(journey) / 10 : Infinity;
}

export function remainingM({ route, reached }: Journey): number {
  return (route.points.length - reached) * POINT_SPACING_M;
}

function journeyTo(situation: Situation, goal: Vec3): Journey | null {
  const { mind, tick } = situation;
  const { journey } = mind;
  const isDue =
    !journey ||
    tick - journey.plannedTick >= REPLAN_TICKS[journey.route.status] ||
    (distance(goal, journey.goal) > GOAL_DRIFT_M && tick - journey.plannedTick >= REPLAN_TICKS.provisional);
  const route = isDue ? situation.findRoute(goal) : null;
  if (!route) return journey;
  const planned = { goal, route, plannedTick: tick, reached: 0 };
  mind.journey = journey && isWorthKeeping(situation, journey, planned) ? { ...journey, plannedTick: tick } : planned;
  return mind.journey;
}

/** Two ways round a hill can be as good as each other, and a bot that turned about for each would take neither. */
function isWorthKeeping(situation: Situation, old: Journey, planned: Journey): boolean {
  const setsOutTo = planned.route.points.at(SETTING_OUT_POINTS);
  return (
    setsOutTo !== undefined &&
    isBehind(situation, setsOutTo) &&
    old.route.status === 'complete' &&
    situation.mind.progress.stalledTicks === 0 &&
    remainingM(old) > GOAL_DRIFT_M &&
    remainingM(old) + distance(old.goal, planned.goal) < remainingM(planned) + TURNING_ABOUT_M
  );
}

function isBehind(situation: Situation, point: Vec3): boolean {
  return Math.abs(wrapAngle(bearingTo(situation, point) - situation.heading)) > BEHIND;
}
