import { MODES, type ModeId } from '../../content/modes.ts';
import { COURSES } from '../../content/training.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { Standing } from '../../protocol/view.ts';
import type { Crew, SimState } from '../state.ts';
import { CAPTURE } from './capture.ts';
import type { ModeRules } from './modeRules.ts';
import { RANGE } from './range.ts';
import { SANDBOX } from './sandbox.ts';
import { SIEGE } from './siege.ts';
import { SKIRMISH } from './skirmish.ts';
import { TEAMS } from './teams.ts';
import { TOURNAMENT } from './tournament.ts';
import { courseRules } from './training.ts';

export const RULES: Readonly<Record<ModeId, ModeRules>> = {
  skirmish: SKIRMISH,
  teams: TEAMS,
  tournament: TOURNAMENT,
  siege: SIEGE,
  capture: CAPTURE,
  sandbox: SANDBOX,
  debut: courseRules(COURSES.debut),
  training: courseRules(COURSES.training),
  range: RANGE,
};

interface Game {
  readonly setup: MatchSetup;
  readonly state: SimState;
}

function pointsOf({ setup }: Game, crew: Crew): number {
  return RULES[setup.mode].points?.(crew) ?? crew.kills;
}

function sumOver({ state }: Game, team: number, count: (crew: Crew) => number): number {
  return state.crews.reduce((sum, crew) => sum + (crew.team === team ? count(crew) : 0), 0);
}

/** Negative when `a` is ahead: a higher score, then fewer deaths. */
function rank(a: Pick<Standing, 'score' | 'deaths'>, b: Pick<Standing, 'score' | 'deaths'>): number {
  return b.score - a.score || a.deaths - b.deaths;
}

export function standings(game: Game): Standing[] {
  return game.state.crews
    .map((crew) => ({
      id: crew.id,
      score: pointsOf(game, crew),
      kills: crew.kills,
      deaths: crew.deaths,
      damageDealt: crew.damageDealt,
    }))
    .sort(rank);
}

export function teamScores(game: Game): number[] {
  const { teamScore } = RULES[game.setup.mode];
  if (teamScore) return game.state.teams.map((_, team) => teamScore(game.state, team));
  const scores = game.state.teams.map(() => 0);
  for (const crew of game.state.crews) scores[crew.team] += pointsOf(game, crew);
  return scores;
}

export function ticksLeft({ setup, state }: Game): number {
  if (RULES[setup.mode].isEndless && setup.roster.some((entrant) => entrant.skill === null)) return Infinity;
  return Math.max(0, MODES[setup.mode].timeLimitTicks - state.tick);
}

/** The winning teams; null while the match goes on. */
export function winners(game: Game): number[] | null {
  const { mode } = game.setup;
  const scores = teamScores(game);
  const isWon = Math.max(...scores) >= (MODES[mode].scoreToWin ?? Infinity) || RULES[mode].isDecided?.(game.state);
  if (!isWon && ticksLeft(game) > 0) return null;
  const table = scores
    .map((score, team) => ({ team, score, deaths: sumOver(game, team, (crew) => crew.deaths) }))
    .sort(rank);
  return table.filter((row) => rank(row, table[0]) === 0).map((row) => row.team);
}
