import { rosterOf } from '../match/roster.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { type BattleChoices, botCountOf, sideOf, skillsOf, teamCountOf } from '../ui/setup/battleChoices.ts';
import type { BattlePlan } from './flow/battlePlan.ts';

/** The battle that the player asked for. */
export interface BattleOrder {
  readonly choices: BattleChoices;
  /** The player's own map, to fight on in place of the chosen one. */
  readonly ground?: BattleMap;
  readonly seed: number;
  /** This battle, to be continued and not begun. */
  readonly suspended?: BattlePlan;
}

/** Short enough to read out. */
const FRESH_SEEDS = 1_000_000;

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % FRESH_SEEDS;
}

function mapOf({ choices, ground }: BattleOrder): BattlePlan['map'] {
  if (ground) return { kind: 'ready', map: ground };
  return { kind: 'shipped', id: choices.map, side: sideOf(choices) };
}

export function planOf(order: BattleOrder): BattlePlan {
  const { choices, seed, suspended } = order;
  if (suspended) return suspended;
  const { mode, hour, players, areAllies } = choices;
  const roster = rosterOf({
    mode,
    players: players.map(({ kit }) => kit),
    bots: botCountOf(choices),
    skills: skillsOf(choices),
    teams: teamCountOf(choices) ?? undefined,
    areAllies: areAllies && players.length > 1,
  });
  return { map: mapOf(order), mode, seed, hour, roster, stations: players.map(({ station }) => station) };
}
