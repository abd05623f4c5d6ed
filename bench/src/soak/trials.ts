import { loadMap } from '../../../src/cli/loadMap.ts';
import { type MatchReport, playOut } from '../../../src/match/report.ts';
import { rosterOf } from '../../../src/match/roster.ts';
import type { BattleMap } from '../../../src/protocol/setup.ts';
import type { Fixture } from './schedule.ts';
import { Watch } from './watch.ts';

export interface Trial extends Pick<Watch, 'longestTunnelM' | 'hasCrossedDeck' | 'hasFiredFromWall' | 'fault'> {
  readonly fixture: Fixture;
  /** null after a crash. */
  readonly report: MatchReport | null;
}

/** Plays the match that `commandOf(fixture)` would. `imported` is its map, if that has been read already. */
export async function playFixture(fixture: Fixture, imported?: BattleMap): Promise<Trial> {
  const { mode, bots, skills, seed, seconds } = fixture;
  const watch = new Watch();
  let report: MatchReport | null = null;
  try {
    const map = imported ?? (await loadMap(fixture.map, seed));
    const setup = { map, mode, seed, roster: rosterOf({ mode, players: [], bots, skills }) };
    report = await playOut(
      setup,
      seconds,
      () => performance.now(),
      (_, match, events) => watch.see(match, events),
    );
  } catch (error) {
    watch.fault = `crash: ${(error as Error).stack}`;
  }
  const { longestTunnelM, hasCrossedDeck, hasFiredFromWall, fault } = watch;
  return { fixture, report, longestTunnelM, hasCrossedDeck, hasFiredFromWall, fault };
}
