import { MODES } from '../../content/modes.ts';
import type { Standing } from '../../protocol/view.ts';
import type { Crew, SimState } from '../state.ts';

function scoreOf(crew: Crew): number {
  return crew.kills + crew.sentriesDestroyed;
}

/** Negative when `a` is ahead: a higher score, then fewer deaths. */
function rank(a: Standing, b: Standing): number {
  return b.score - a.score || a.deaths - b.deaths;
}

export function standings(state: SimState): Standing[] {
  return state.crews
    .map((crew) => ({ id: crew.id, score: scoreOf(crew), kills: crew.kills, deaths: crew.deaths }))
    .sort(rank);
}

export function ticksLeft(state: SimState): number {
  return Math.max(0, MODES.skirmish.timeLimitTicks - state.tick);
}

/** null while the match goes on. */
export function winners(state: SimState): number[] | null {
  if (ticksLeft(state) > 0 && state.crews.every((crew) => scoreOf(crew) < MODES.skirmish.killsToWin)) return null;
  const table = standings(state);
  return table.filter((standing) => rank(standing, table[0]) === 0).map((standing) => standing.id);
}
