import { openingOf } from '../formats/replayGround.ts';
import { firstTickOf, type Replay } from '../protocol/recording.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { RULES_FINGERPRINT } from './fingerprint.ts';
import { Replayer } from './replayer.ts';

export interface Proof {
  /** Of the match where it ended or was stopped. */
  readonly hash: string;
  readonly ticks: number;
  /** Every hash along the way, and the last, was as recorded. */
  readonly matches: boolean;
  readonly sameRules: boolean;
}

/** Plays all of a replay on its `ground` with no picture, and stops at the first hash that differs. */
export async function proveReplay(
  name: string,
  replay: Replay,
  ground: BattleMap,
  onProgress?: (share: number) => void,
): Promise<Proof> {
  const allTicks = replay.battles.reduce((sum, battle) => sum + battle.endTick - firstTickOf(battle), 0);
  let proof: Proof = { hash: '', ticks: 0, matches: true, sameRules: replay.rules === RULES_FINGERPRINT };
  let played = 0;
  for (const battle of replay.battles) {
    const replayer = await Replayer.open(battle, openingOf(name, replay, battle, ground, RULES_FINGERPRINT));
    while (!replayer.isDone) {
      replayer.step();
      onProgress?.(++played / allTicks);
    }
    const { match, hasStrayed } = replayer;
    proof = { ...proof, hash: match.hash(), ticks: proof.ticks + match.tick, matches: !hasStrayed };
    match.dispose();
    if (hasStrayed) break;
  }
  return proof;
}
