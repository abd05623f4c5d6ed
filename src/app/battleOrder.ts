import { rosterOf } from '../match/roster.ts';
import { type BattleChoices, botCountOf, skillsOf, teamCountOf } from '../ui/setup/battleChoices.ts';
import type { BattlePlan } from './flow/battlePlan.ts';

/** The battle that the player asked for. */
export interface BattleOrder {
  readonly choices: BattleChoices;
  /** A heightmap to fight on in place of the chosen map. */
  readonly file?: File;
  readonly seed: number;
}

/** Short enough to read out. */
const FRESH_SEEDS = 1_000_000;

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % FRESH_SEEDS;
}

export function planOf({ choices, file, seed }: BattleOrder): BattlePlan {
  const { mode, hour, players, areAllies } = choices;
  const roster = rosterOf({
    mode,
    players: players.map(({ kit }) => kit),
    bots: botCountOf(choices),
    skills: skillsOf(choices),
    teams: teamCountOf(choices) ?? undefined,
    areAllies: areAllies && players.length > 1,
  });
  const map = file ? ({ kind: 'file', file } as const) : ({ kind: 'shipped', id: choices.map } as const);
  return { map, mode, seed, hour, roster, stations: players.map(({ station }) => station) };
}
