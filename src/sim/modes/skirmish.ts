import { MODES } from '../../content/modes.ts';
import type { Standing } from '../../protocol/view.ts';
import type { SimState } from '../state.ts';

/** Negative when `a` is ahead: more kills, then fewer deaths. */
function rank(a: Standing, b: Standing): number {
  return b.score - a.score || a.deaths - b.deaths;
}

export function standings(state: SimState): Standing[] {
  return state.crews.map(({ id, kills, deaths }) => ({ id, score: kills, kills, deaths })).sort(rank);
}

export function ticksLeft(state: SimState): number {
  return Math.max(0, MODES.skirmish.timeLimitTicks - state.tick);
}

/** null while the match goes on. */
export function winners(state: SimState): number[] | null {
  if (ticksLeft(state) > 0 && state.crews.every((crew) => crew.kills < MODES.skirmish.killsToWin)) return null;
  const table = standings(state);
  return table.filter((standing) => rank(standing, table[0]) === 0).map((standing) => standing.id);
}
