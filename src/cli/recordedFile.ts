import { accessSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { DEFAULT_HOUR } from '../content/daylight.ts';
import { MAP_SIDE, MAPS, RANDOM_SIZES } from '../content/maps.ts';
import { InputError } from '../core/inputError.ts';
import { encodeMap } from '../formats/mapFile.ts';
import { checkReplaySize, encodeReplay } from '../formats/replayFile.ts';
import { scarsBetween } from '../formats/replayGround.ts';
import { RULES_FINGERPRINT } from '../match/fingerprint.ts';
import type { Match } from '../match/match.ts';
import { Recorder } from '../match/recorder.ts';
import type { GroundChanges, ShippedGround } from '../protocol/recording.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { loadMap } from './loadMap.ts';

export function loadShipped({ id, seed, side = MAP_SIDE }: ShippedGround): Promise<BattleMap> {
  return loadMap(id, seed, RANDOM_SIZES[side]);
}

export function readReplayFile(path: string): Uint8Array {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`There is no file "${path}".`);
    if (!stats.isFile()) throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
    checkReplaySize(basename(path), stats.size);
    return readFileSync(path);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${path} can't be read: ${(cause as Error).message}`, { cause });
  }
}

/** Records a match, or each round of a tournament, into one file. */
export class RecordedFile {
  private readonly rounds: { recorder: Recorder; changes: GroundChanges }[] = [];

  /** A path that can't be written is refused now, and not after the match. */
  constructor(
    private readonly path: string,
    private readonly map: BattleMap,
    private readonly shipped: ShippedGround | null,
  ) {
    this.writing(() => {
      if (path === '' || statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is not a file');
      accessSync(dirname(path), constants.W_OK);
    });
  }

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
      hour: shipped ? MAPS[shipped.id].hour : DEFAULT_HOUR,
      ground: shipped ?? encodeMap(map),
      battles: this.rounds.map(({ recorder, changes }) => ({ ...recorder.recording(), changes })),
    });
    this.writing(() => writeFileSync(this.path, file));
  }

  private writing(work: () => void): void {
    try {
      work();
    } catch (cause) {
      throw new InputError(`--record can't write "${this.path}": ${(cause as Error).message}`, { cause });
    }
  }
}
