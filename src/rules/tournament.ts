import { BARE_LOADOUT, type Loadout } from '../content/kits.ts';
import type { SkillId } from '../content/modes.ts';
import type { PersonalityId } from '../content/personalities.ts';
import { TOURNAMENT } from '../content/tournament.ts';
import { clamp } from '../core/scalar.ts';
import { itemsOf, keyOf } from './loadout.ts';

interface Earnings {
  readonly money: number;
  readonly points: number;
}

export interface Contestant extends Earnings {
  readonly name: string;
  readonly team: number;
  /** null for a player. */
  readonly skill: SkillId | null;
  readonly personality?: PersonalityId;
  readonly loadout: Loadout;
  /** The keys of all that it has bought, which it may take off and put back for nothing. */
  readonly owned: readonly string[];
  readonly kills: number;
  readonly deaths: number;
  readonly wins: number;
  /** From the last round. */
  readonly earned: Earnings;
}

/** Plain data, and never changed: each step gives a new one. */
export interface Tournament {
  readonly seed: number;
  readonly rounds: number;
  readonly played: number;
  /** In the roster's order. */
  readonly contestants: readonly Contestant[];
}

/** As a round's last view has it. */
export interface RoundResult {
  readonly standings: readonly { id: number; kills: number; deaths: number; damageDealt: number }[];
  readonly winners: readonly number[] | null;
}

/** Everyone starts with a bare tank, and the same money. */
export function newTournament(
  roster: readonly Pick<Contestant, 'name' | 'team' | 'skill' | 'personality'>[],
  seed: number,
  rounds: number = TOURNAMENT.rounds,
): Tournament {
  const owned = itemsOf(BARE_LOADOUT).map(keyOf);
  const record = { points: 0, kills: 0, deaths: 0, wins: 0, earned: { money: 0, points: 0 } };
  const start = { ...record, loadout: BARE_LOADOUT, owned, money: TOURNAMENT.startMoney };
  return { seed, rounds, played: 0, contestants: roster.map((entrant) => ({ ...entrant, ...start })) };
}

export function isOver({ played, rounds }: Tournament): boolean {
  return played >= rounds;
}

/** The next round is then on a fresh battlefield. */
export function isShopOpen(tournament: Tournament): boolean {
  return !isOver(tournament) && tournament.played % TOURNAMENT.roundsPerShop === 0;
}

/** A drawn round pays nobody for the win. */
export function settleRound(tournament: Tournament, { standings, winners }: RoundResult): Tournament {
  const { pay, points } = TOURNAMENT;
  const byId = standings.toSorted((a, b) => a.id - b.id);
  const contestants = tournament.contestants.map((before, id): Contestant => {
    const { kills, deaths, damageDealt } = byId[id];
    const wins = Number(winners?.length === 1 && winners[0] === before.team);
    const earned = {
      money: pay.round + pay.kill * kills + Math.round(pay.damage * damageDealt) + pay.win * wins,
      points: points.kill * kills + points.win * wins,
    };
    return {
      ...before,
      earned,
      money: before.money + earned.money,
      points: before.points + earned.points,
      kills: before.kills + kills,
      deaths: before.deaths + deaths,
      wins: before.wins + wins,
    };
  });
  return { ...tournament, played: tournament.played + 1, contestants };
}

/** Contestants' ids, best first: by points, then rounds won, then fewest deaths. */
export function ranking({ contestants: all }: Tournament): number[] {
  return all
    .map((_, id) => id)
    .sort((a, b) => all[b].points - all[a].points || all[b].wins - all[a].wins || all[a].deaths - all[b].deaths);
}

/** Below 1 for whoever is behind, and above it for the leaders. */
export function priceFactor({ contestants }: Tournament, id: number): number {
  const points = contestants.map((contestant) => contestant.points);
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const lead = (2 * points[id] - least - most) / Math.max(TOURNAMENT.fullLeanPoints, most - least);
  return 1 + TOURNAMENT.priceLean * clamp(lead, -1, 1);
}
