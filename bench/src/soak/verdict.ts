import { MODES } from '../../../src/content/modes.ts';
import { TICK_S } from '../../../src/content/units.ts';
import type { MatchReport } from '../../../src/match/report.ts';
import type { DamageCause, Kill } from '../../../src/protocol/event.ts';
import { PREDICAMENTS, type Predicament } from '../../../tests/scenes/predicaments.ts';
import { OBJECTIVE_MODES } from './schedule.ts';
import type { Trial } from './trials.ts';

const MOST_STUCK_S = 10;
const MOST_IDLE_S = 30;
const TUNNEL_M = 15;
const TIMED_BOTS = 8;
const BY_THE_GROUND: readonly DamageCause[] = ['charge', 'collapse', 'fall', 'drowned'];

export interface Escape {
  readonly predicament: Predicament;
  readonly hasArrived: boolean;
}

interface Figure {
  readonly name: string;
  readonly shown: string;
  readonly target: string;
  /** null when nothing that was played bears on it. */
  readonly holds: boolean | null;
}

export function isKillByGround({ by, victim, cause }: Kill): boolean {
  return by !== victim && BY_THE_GROUND.includes(cause);
}

/** What is wrong with one match, whatever the others did. */
export function failuresOf({ fault, report }: Trial): string[] {
  const failures = fault ? [fault] : [];
  for (const { name, longestStuckS, longestIdleS } of report?.tanks ?? []) {
    if (longestStuckS > MOST_STUCK_S) failures.push(`${name} was stuck for ${longestStuckS.toFixed(1)} s`);
    if (longestIdleS > MOST_IDLE_S) failures.push(`${name} was idle for ${longestIdleS.toFixed(1)} s`);
  }
  return failures;
}

function share<Item>(
  name: string,
  items: readonly Item[],
  counts: (item: Item) => boolean,
  bound: 'at least' | 'over' | 'under',
  percent: number,
): Figure {
  const count = items.filter(counts).length;
  const excess = 100 * count - percent * items.length;
  const holds = { 'at least': excess >= 0, over: excess > 0, under: excess < 0 }[bound];
  return {
    name,
    shown: items.length > 0 ? `${((100 * count) / items.length).toFixed(1)}% (${count} of ${items.length})` : '',
    target: `${bound} ${percent}%`,
    holds: items.length > 0 ? holds : null,
  };
}

function longest(name: string, timesS: readonly number[], mostS: number): Figure {
  const over = timesS.filter((timeS) => timeS > mostS).length;
  return {
    name,
    shown: timesS.length > 0 ? `${Math.max(...timesS).toFixed(1)} s (${over} of ${timesS.length} bots over)` : '',
    target: `at most ${mostS} s`,
    holds: timesS.length > 0 ? over === 0 : null,
  };
}

function speed(reports: readonly MatchReport[]): Figure {
  const gameMs = reports.reduce((sum, { ticks }) => sum + 1000 * ticks * TICK_S, 0);
  const times = gameMs / reports.reduce((sum, { wallMs }) => sum + wallMs, 0);
  return {
    name: `Speed with ${TIMED_BOTS} bots`,
    shown: reports.length > 0 ? `${times.toFixed(1)}× real time (${reports.length} matches)` : '',
    target: 'at least 10×',
    holds: reports.length > 0 ? times >= 10 : null,
  };
}

function isWonByObjective({ fixture, report }: Trial): boolean {
  return Math.max(...(report?.teamScores ?? [])) >= (MODES[fixture.mode].scoreToWin ?? Infinity);
}

export function figuresOfSoak(trials: readonly Trial[], escapes: readonly Escape[]): Figure[] {
  const reports = trials.flatMap(({ report }) => report ?? []);
  const tanks = reports.flatMap((report) => report.tanks);
  const deaths = reports.flatMap((report) => report.kills);
  const kills = deaths.filter(({ by, victim }) => by !== victim);
  const faults = trials.filter(({ fault }) => fault).length;
  const stuckS = tanks.map((tank) => tank.longestStuckS);
  const idleS = tanks.map((tank) => tank.longestIdleS);
  return [
    {
      name: 'Crashes, NaN, below the world',
      shown: `${faults} in ${trials.length} matches`,
      target: 'none',
      holds: trials.length > 0 ? faults === 0 : null,
    },
    longest('Longest stuck', stuckS, MOST_STUCK_S),
    longest('Longest idle', idleS, MOST_IDLE_S),
    share('Deaths self-inflicted', deaths, ({ by, victim }) => by === victim, 'under', 10),
    share(`Matches with a ${TUNNEL_M} m tunnel`, trials, (trial) => trial.longestTunnelM >= TUNNEL_M, 'at least', 80),
    share('Matches with a work built and used', trials, (t) => t.hasCrossedDeck || t.hasFiredFromWall, 'at least', 50),
    share('Kills by charge, collapse, fall, flood', kills, isKillByGround, 'at least', 10),
    ...OBJECTIVE_MODES.map((mode) => {
      const played = trials.filter(({ fixture }) => fixture.mode === mode);
      return share(`${MODES[mode].name} won by its objective`, played, isWonByObjective, 'over', 50);
    }),
    speed(reports.filter((report) => report.tanks.length === TIMED_BOTS)),
    ...PREDICAMENTS.map((kind) => {
      const staged = escapes.filter(({ predicament }) => predicament === kind);
      return share(`Arrivals when staged: ${kind}`, staged, ({ hasArrived }) => hasArrived, 'at least', 95);
    }),
  ];
}
