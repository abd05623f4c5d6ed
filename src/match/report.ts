import type { SkillId } from '../content/modes.ts';
import { TICK_S, ticks } from '../content/units.ts';
import { percentileOf } from '../core/percentile.ts';
import type { Kill, MatchEvent } from '../protocol/event.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { botsShop } from '../rules/shop.ts';
import { isOver, isShopOpen, newTournament, settleRound } from '../rules/tournament.ts';
import { standings, teamScores } from '../sim/modes/referee.ts';
import { Match } from './match.ts';
import { roundSetup, scarredMap } from './rounds.ts';

interface TankReport {
  readonly name: string;
  readonly team: number;
  readonly skill: SkillId | null;
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
  readonly metresDriven: number;
  readonly voxelsDrilled: number;
  readonly voxelsBuilt: number;
  readonly longestStuckS: number;
  readonly longestIdleS: number;
}

export interface MatchReport {
  readonly hash: string;
  readonly ticks: number;
  /** The ticks alone, without making the map. */
  readonly wallMs: number;
  /** The rules ended the match, not the time allowed. */
  readonly finished: boolean;
  /** By team, as the mode counts; a tournament's are its points. */
  readonly teamScores: readonly number[];
  readonly tickMs: { readonly p50: number; readonly p99: number; readonly max: number };
  readonly craters: number;
  /** `by` and `victim` index `tanks`. */
  readonly kills: readonly Kill[];
  readonly tanks: readonly TankReport[];
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function tankReports({ state, setup }: Match): TankReport[] {
  return standings({ state, setup })
    .sort((a, b) => a.id - b.id)
    .map(({ id, score, kills, deaths }) => {
      const { record } = state.crews[id];
      const { name, team, skill } = setup.roster[id];
      return {
        name,
        team,
        skill,
        score,
        kills,
        deaths,
        metresDriven: Math.round(record.metresDriven),
        voxelsDrilled: record.voxelsDrilled,
        voxelsBuilt: record.voxelsBuilt,
        longestStuckS: rounded(record.longestStuckTicks * TICK_S),
        longestIdleS: rounded(record.longestIdleTicks * TICK_S),
      };
    });
}

/** What is known of a match, or of a tournament's rounds so far, without the clock. */
type Played = Omit<MatchReport, 'wallMs' | 'tickMs'>;
type Play = (setup: MatchSetup) => Promise<Match>;

function played(match: Match): Played {
  const { craters, kills } = match.state;
  const ending = { hash: match.hash(), ticks: match.tick, finished: match.isOver, teamScores: teamScores(match) };
  return { ...ending, craters, kills, tanks: tankReports(match) };
}

function joined(before: Played, round: Played): Played {
  const tanks = round.tanks.map((tank, id) => {
    const past = before.tanks[id];
    return {
      ...tank,
      kills: past.kills + tank.kills,
      deaths: past.deaths + tank.deaths,
      metresDriven: past.metresDriven + tank.metresDriven,
      voxelsDrilled: past.voxelsDrilled + tank.voxelsDrilled,
      voxelsBuilt: past.voxelsBuilt + tank.voxelsBuilt,
      longestStuckS: Math.max(past.longestStuckS, tank.longestStuckS),
      longestIdleS: Math.max(past.longestIdleS, tank.longestIdleS),
    };
  });
  const kills = [...before.kills, ...round.kills.map((kill) => ({ ...kill, tick: before.ticks + kill.tick }))];
  return { ...round, ticks: before.ticks + round.ticks, craters: before.craters + round.craters, kills, tanks };
}

/** Its hash is that of the last round, which follows from all the others. */
async function playTournament(setup: MatchSetup, play: Play, hasTime: () => boolean): Promise<Played> {
  let tournament = newTournament(setup.roster, setup.seed);
  let { map } = setup;
  let all: Played | null = null;
  do {
    if (isShopOpen(tournament)) {
      tournament = botsShop(tournament);
      map = setup.map;
    }
    const match = await play(roundSetup(tournament, map));
    all = all ? joined(all, played(match)) : played(match);
    if (match.isOver) tournament = settleRound(tournament, match.viewFor(0));
    map = scarredMap(map, match.world.snapshot());
  } while (!isOver(tournament) && hasTime());
  const { contestants } = tournament;
  return {
    ...all,
    finished: isOver(tournament),
    teamScores: all.teamScores.map((_, team) =>
      contestants.reduce((sum, each) => sum + (each.team === team ? each.points : 0), 0),
    ),
    tanks: all.tanks.map((tank, id) => ({ ...tank, score: contestants[id].points })),
  };
}

/** Runs a match or a whole tournament of bots for at most `seconds` of game time. The clock only times it. */
export async function playOut(
  setup: MatchSetup,
  seconds: number,
  nowMs: () => number,
  onTick?: (share: number, match: Match, events: readonly MatchEvent[]) => void,
  onBegin?: (match: Match) => void,
): Promise<MatchReport> {
  const durationsMs: number[] = [];
  const hasTime = (): boolean => durationsMs.length < ticks(seconds);
  const play: Play = async (round) => {
    const match = await Match.create(round);
    onBegin?.(match);
    while (hasTime() && !match.isOver) {
      const startMs = nowMs();
      const { events } = match.step();
      durationsMs.push(nowMs() - startMs);
      onTick?.(durationsMs.length / ticks(seconds), match, events);
    }
    match.dispose();
    return match;
  };
  const result = setup.mode === 'tournament' ? await playTournament(setup, play, hasTime) : played(await play(setup));
  durationsMs.sort((a, b) => a - b);
  const percentile = (share: number): number => rounded(percentileOf(durationsMs, share));
  return {
    ...result,
    wallMs: rounded(durationsMs.reduce((sum, ms) => sum + ms, 0)),
    tickMs: { p50: percentile(0.5), p99: percentile(0.99), max: percentile(1) },
  };
}
