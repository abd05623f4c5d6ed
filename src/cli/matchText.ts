import { MODES } from '../content/modes.ts';
import { TICK_S } from '../content/units.ts';
import type { MatchReport } from '../match/report.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { formatTable, printable } from './output.ts';

const HEADINGS = [
  'Tank',
  'Team',
  'Skill',
  'Score',
  'Kills',
  'Deaths',
  'Driven m',
  'Drilled',
  'Built',
  'Stuck s',
  'Idle s',
];

/** A match's report, for people. */
export function describeMatch(setup: MatchSetup, report: MatchReport): string {
  const { hash, ticks, wallMs, finished, tickMs, craters, kills, tanks } = report;
  const playedS = ticks * TICK_S;
  const ending = finished ? 'ended' : 'stopped';
  const standings = tanks
    .toSorted((a, b) => b.score - a.score || a.deaths - b.deaths)
    .map((tank) => [
      tank.name,
      tank.team + 1,
      tank.skill ?? '',
      tank.score,
      tank.kills,
      tank.deaths,
      tank.metresDriven,
      tank.voxelsDrilled,
      tank.voxelsBuilt,
      tank.longestStuckS.toFixed(1),
      tank.longestIdleS.toFixed(1),
    ]);
  const causes = [...new Set(kills.map(({ cause }) => cause))].map(
    (cause) => `${cause} ${kills.filter((kill) => kill.cause === cause).length}`,
  );
  return [
    `${MODES[setup.mode].name} on ${printable(setup.map.name)}, seed ${setup.seed}: ${ending} after ${playedS.toFixed(1)} s`,
    '',
    formatTable(HEADINGS, standings),
    '',
    ...(MODES[setup.mode].sides === 'two' ? [`Teams    ${report.teamScores.join(' : ')}`] : []),
    `Kills    ${kills.length}${kills.length > 0 ? ` (${causes.join(', ')})` : ''}`,
    `Craters  ${craters}`,
    `Speed    ${((playedS * 1000) / wallMs).toFixed(1)}× real time: ${ticks} ticks in ${Math.round(wallMs)} ms`,
    `A tick   ${tickMs.p50.toFixed(2)} ms median, ${tickMs.p99.toFixed(2)} ms p99, ${tickMs.max.toFixed(2)} ms at most`,
    `Hash     ${hash}`,
  ].join('\n');
}
