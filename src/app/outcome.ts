import { TICKS_PER_S } from '../content/units.ts';
import type { Entrant } from '../protocol/setup.ts';
import type { TeamView } from '../protocol/view.ts';
import type { Outcome } from '../ui/outcome.ts';
import { scoreRows } from './hud/scoreRows.ts';

function headlineOf(roster: readonly Entrant[], winners: readonly number[]): string {
  const players = roster.filter(({ skill }) => skill === null);
  const winning = players.filter(({ team }) => winners.includes(team));
  if (winners.length === 0 || (winners.length > 1 && winning.length > 0)) return 'Draw';
  if (winning.length === 0) return 'Defeat';
  if (winning.length === players.length) return 'Victory';
  return winning.length === 1 ? `${winning[0].name} wins` : `Team ${winners[0] + 1} wins`;
}

export function outcomeOf(roster: readonly Entrant[], view: TeamView): Outcome {
  const winners = view.winners ?? [];
  const rows = scoreRows(
    view,
    roster.map(({ name, team, skill }, id) => ({ id, name, team, isSelf: skill === null })),
  );
  const teams = [...new Set(roster.map(({ team }) => team))]
    .map((team) => ({ team, score: view.teamScores[team], rows: rows.filter((row) => row.team === team) }))
    .sort((a, b) => Number(winners.includes(b.team)) - Number(winners.includes(a.team)) || b.score - a.score);
  return {
    headline: headlineOf(roster, winners),
    isWon: winners.length === 1 && rows.some(({ isSelf, team }) => isSelf && team === winners[0]),
    rows,
    teams: teams.length < roster.length ? teams : [],
    playedS: Math.round(view.tick / TICKS_PER_S),
  };
}
