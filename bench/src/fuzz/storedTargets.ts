import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { RememberedChoices } from '../../../src/app/flow/rememberedChoices.ts';
import { parseLink } from '../../../src/app/link.ts';
import { Newcomer } from '../../../src/app/training/newcomer.ts';
import { HASH_START, hashWords } from '../../../src/core/hash.ts';
import { decodeBackup } from '../../../src/formats/backupFile.ts';
import { decodeCard } from '../../../src/formats/mapCard.ts';
import { decodeMap } from '../../../src/formats/mapFile.ts';
import { decodeBattle, outlinedWorld } from '../../../src/formats/suspendedBattle.ts';
import { decodeSave } from '../../../src/formats/tournamentSave.ts';
import { planRestore } from '../../../src/platform/backup/restorePlan.ts';
import { powerOffer } from '../../../src/platform/powerOffer.ts';
import { settingsRecord } from '../../../src/platform/settingsRecord.ts';
import { loadPreferences } from '../../../src/ui/controls/storedPreferences.ts';
import type { WorldData } from '../../../src/voxel/world.ts';
import { ints } from '../../../tests/scenes/sourceFiles.ts';
import { below, type Mutation, mutateBytes, mutateJson, mutateWords } from './mutations.ts';
import { fixture, target } from './target.ts';

const MAP_STREAM = 20;
const CHECKED_FROM = 12;

/** Changes the header, the voxels or the packed file, and then mends the lengths and the checksum. */
const mutateMap: Mutation<Uint8Array> = (bytes, stream) => {
  const file = Buffer.from(bytes);
  const kind = below(stream, 8);
  if (kind === 0) return mutateBytes(file, stream);
  let checked = mutateBytes(file.subarray(CHECKED_FROM), stream);
  if (kind > 2) {
    const body = inflateRawSync(file.subarray(MAP_STREAM));
    const [header, runs] = [
      body.subarray(0, file.readUInt32LE(CHECKED_FROM)),
      body.subarray(file.readUInt32LE(CHECKED_FROM)),
    ];
    const parts =
      kind > 4 ? [Buffer.from(mutateJson(header.toString(), stream)), runs] : [header, mutateBytes(runs, stream)];
    checked = Buffer.concat([
      ints(parts[0].length, parts[1].length),
      deflateRawSync(Buffer.concat(parts), { level: 0 }),
    ]);
  }
  return Buffer.concat([file.subarray(0, 8), ints(hashWords(HASH_START, checked)), checked]);
};

const BACKUP_INDEX = 16;

/** Changes the index or the values, and then mends the index's length and the checksum. */
const mutateBackup: Mutation<Uint8Array> = (bytes, stream) => {
  const file = Buffer.from(bytes);
  const kind = below(stream, 8);
  if (kind === 0) return mutateBytes(file, stream);
  const end = BACKUP_INDEX + file.readUInt32LE(CHECKED_FROM);
  const [index, values] = [file.subarray(BACKUP_INDEX, end), file.subarray(end)];
  const parts =
    kind > 3 ? [Buffer.from(mutateJson(index.toString(), stream)), values] : [index, mutateBytes(values, stream)];
  const checked = Buffer.concat([ints(parts[0].length), ...parts]);
  return Buffer.concat([file.subarray(0, 8), ints(hashWords(HASH_START, checked)), checked]);
};

/** A record in localStorage, whose reader falls back on defaults in place of throwing. */
function storedRecord(path: string, read: () => unknown) {
  return target(
    () => [fixture(path).toString()],
    mutateJson,
    (text) => {
      Object.assign(globalThis, { localStorage: { getItem: () => text } });
      try {
        read();
      } finally {
        Reflect.deleteProperty(globalThis, 'localStorage');
      }
    },
  );
}

let battleGround: WorldData | undefined;

export const STORED_TARGETS = {
  map: target<Uint8Array>(
    () => [fixture('formats/fixtures/steps-1.obmap')],
    mutateMap,
    (file) => decodeMap('a.obmap', file),
  ),
  tournament: target(() => [fixture('formats/fixtures/tournament-1.json').toString()], mutateJson, decodeSave),
  battle: target(() => [fixture('suspension/fixtures/battle-1.json').toString()], mutateJson, decodeBattle),
  // Behind the checksum that a suspended battle keeps of them.
  scars: target(
    () => [
      {
        outline: decodeBattle(fixture('suspension/fixtures/battle-1.json').toString()).outline,
        scars: fixture('suspension/fixtures/battle-1.scars') as Uint8Array,
      },
    ],
    ({ outline, scars }, stream) => ({ outline, scars: mutateBytes(scars, stream) }),
    ({ outline, scars }) => {
      battleGround ??= decodeMap('a.obmap', fixture('suspension/fixtures/battle-1.obmap')).world;
      outlinedWorld(outline, battleGround, scars);
    },
  ),
  card: target(() => [fixture('library/fixtures/card-1.json').toString()], mutateJson, decodeCard),
  backup: target<Uint8Array>(
    () => [fixture('library/fixtures/backup-1.obbackup')],
    mutateBackup,
    (file) => planRestore('a.obbackup', decodeBackup('a.obbackup', file), new Map()),
  ),
  settings: storedRecord('platform/fixtures/settings-1.json', () => settingsRecord.read()),
  controls: storedRecord('platform/fixtures/controls-1.json', loadPreferences),
  setup: storedRecord('app/fixtures/setup-1.json', () => new RememberedChoices({})),
  training: storedRecord('training/fixtures/training-1.json', () => new Newcomer()),
  powerOffer: storedRecord('platform/fixtures/powerOffer-1.json', () => powerOffer.read()),
  link: target(
    () => [
      '?map=random&size=1024&mode=teams&bots=5&seed=7&hour=9.5&quality=high&skill=ace,recruit&clock=manual',
      '?editor&players=2&teams=2&allies=yes',
    ],
    mutateWords([
      '&',
      '=',
      '?',
      '%zz',
      '%00',
      '+',
      'constructor',
      '__proto__',
      'kit',
      'devices',
      'rounds',
      'camera',
      'tournament',
    ]),
    parseLink,
  ),
};
