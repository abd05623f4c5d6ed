import { MODES } from '../src/content/modes.ts';
import { REPLAY_SHELF } from '../src/content/replays.ts';
import { ticks } from '../src/content/units.ts';
import { encodeReplay } from '../src/formats/replayFile.ts';
import { RULES_FINGERPRINT } from '../src/match/fingerprint.ts';
import { type StorageFault, storageFaultOf } from '../src/platform/database.ts';
import { keepReplay } from '../src/platform/replayStore.ts';
import { firstTickOf, type GroundChanges, type Recording, type Replay } from '../src/protocol/recording.ts';

/** What the page knows of a replay, and the match does not. */
export interface ReplayCover extends Pick<Replay, 'mapName' | 'hour' | 'ground'> {
  readonly changes: GroundChanges;
}

export interface WrittenReplay {
  readonly file: Uint8Array;
  /** Why it is not in the list. */
  readonly fault: StorageFault | null;
}

/** Makes the file, and keeps it unless it is too short to watch. Where storage fails, it can still be watched at once. */
export async function writeReplay(
  id: string,
  { changes, ...cover }: ReplayCover,
  recording: Recording,
  headline: string | null,
): Promise<WrittenReplay> {
  const file = encodeReplay({ ...cover, rules: RULES_FINGERPRINT, battles: [{ ...recording, changes }] });
  const { mode, handovers, endTick } = recording;
  const label = {
    rules: RULES_FINGERPRINT,
    mapName: cover.mapName,
    mapId: cover.ground instanceof Uint8Array ? null : cover.ground.id,
    modeName: MODES[mode].name,
    headline,
    isTakeOver: handovers.length > 0,
    ticks: endTick - firstTickOf(recording),
    savedAtMs: Date.now(),
    bytes: file.length,
  };
  const playedTicks = endTick - (handovers.at(-1)?.tick ?? firstTickOf(recording));
  if (playedTicks < ticks(REPLAY_SHELF.shortestS)) return { file, fault: null };
  return { file, fault: await keepReplay(id, label, file).then(() => null, storageFaultOf) };
}
