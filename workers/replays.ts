import { proxy } from 'comlink';
import { RULES_FINGERPRINT } from '../src/match/fingerprint.ts';
import { proveReplay } from '../src/match/proof.ts';
import type { Opening } from '../src/match/replayer.ts';
import { Screening } from '../src/match/screening.ts';
import type { Recording } from '../src/protocol/recording.ts';

/** Each answer says how far the recording is still known to hold. */
export function projectorOf(screening: Screening) {
  return {
    advance: () => ({ frames: screening.advance(), endTick: screening.endTick }),
    async wind(tick: number, mostTicks: number) {
      const isThere = await screening.wind(tick, mostTicks);
      return { isThere, tick: screening.tick, endTick: screening.endTick };
    },
    landing: (shownTick: number | null) => screening.landing(shownTick),
    takeOver: (tick: number, tank: number) => screening.takeOver(tick, tank, RULES_FINGERPRINT),
  };
}

export type Projector = ReturnType<typeof projectorOf>;

/** What the match's worker does for replays. */
export const replayApi = {
  proveReplay,
  /** null if not even the start is as it was recorded. */
  async screen(recording: Recording, opening: Opening) {
    const screening = await Screening.open(recording, opening);
    return screening && proxy(projectorOf(screening));
  },
};
