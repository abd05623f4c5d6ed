import { DEFAULT_HOUR } from '../content/daylight.ts';
import { MAPS } from '../content/maps.ts';
import { encodeMap } from '../formats/mapFile.ts';
import { encodeReplay } from '../formats/replayFile.ts';
import { scarsBetween } from '../formats/replayGround.ts';
import { RULES_FINGERPRINT } from '../match/fingerprint.ts';
import type { Match } from '../match/match.ts';
import { Recorder } from '../match/recorder.ts';
import type { GroundChanges, ShippedGround } from '../protocol/recording.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { writeOutputFile } from './files.ts';

/** Records a match, or each round of a tournament, into one file. */
export class RecordedFile {
  private readonly rounds: { recorder: Recorder; changes: GroundChanges }[] = [];

  constructor(
    private readonly path: string,
    private readonly map: BattleMap,
    private readonly shipped: ShippedGround | null,
  ) {}

  begin(match: Match): void {
    const { world, starts } = match.setup.map;
    const changes = { starts: starts === this.map.starts ? null : starts, scars: scarsBetween(this.map.world, world) };
    this.rounds.push({ recorder: Recorder.begin(match, []), changes });
  }

  /** After each tick. */
  note(): void {
    this.rounds.at(-1)?.recorder.note([]);
  }

  write(): void {
    const { map, shipped } = this;
    const file = encodeReplay({
      rules: RULES_FINGERPRINT,
      mapName: map.name,
      hour: shipped ? MAPS[shipped.id].hour : (map.hour ?? DEFAULT_HOUR),
      ground: shipped ?? encodeMap(map),
      battles: this.rounds.map(({ recorder, changes }) => ({ ...recorder.recording(), changes })),
    });
    writeOutputFile(this.path, file);
  }
}
