import type { SkillId } from '../content/modes.ts';
import { TICK_S, TICKS_PER_S, ticks } from '../content/units.ts';
import type { Kill } from '../protocol/event.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { standings } from '../sim/modes/referee.ts';
import { Match } from './match.ts';

export interface TankReport {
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
    .map(({ id, ...standing }) => {
      const { record } = state.crews[id];
      const { name, team, skill } = setup.roster[id];
      return {
        name,
        team,
        skill,
        ...standing,
        metresDriven: Math.round(record.metresDriven),
        voxelsDrilled: record.voxelsDrilled,
        voxelsBuilt: record.voxelsBuilt,
        longestStuckS: rounded(record.longestStuckTicks * TICK_S),
        longestIdleS: rounded(record.longestIdleTicks * TICK_S),
      };
    });
}

/** Runs a match of bots for at most `seconds` of game time. The clock only times it. */
export async function playOut(
  setup: MatchSetup,
  seconds: number,
  nowMs: () => number,
  onProgress?: (share: number) => void,
): Promise<MatchReport> {
  const match = await Match.create(setup);
  const durationsMs: number[] = [];
  while (match.tick < ticks(seconds) && !match.isOver) {
    const startMs = nowMs();
    match.step();
    durationsMs.push(nowMs() - startMs);
    if (match.tick % TICKS_PER_S === 0) onProgress?.(match.tick / ticks(seconds));
  }
  durationsMs.sort((a, b) => a - b);
  const percentile = (share: number): number => rounded(durationsMs[Math.ceil(share * durationsMs.length) - 1] ?? 0);
  const report = {
    hash: match.hash(),
    ticks: match.tick,
    wallMs: rounded(durationsMs.reduce((sum, ms) => sum + ms, 0)),
    finished: match.isOver,
    tickMs: { p50: percentile(0.5), p99: percentile(0.99), max: percentile(1) },
    craters: match.state.craters,
    kills: match.state.kills,
    tanks: tankReports(match),
  };
  match.dispose();
  return report;
}
