import * as v from 'valibot';
import { MAPS, type MapId } from '../content/maps.ts';
import { MAX_PLAYERS } from '../content/modes.ts';
import type { Tournament } from '../rules/tournament.ts';
import { COUNT, ENTRANT, LOADOUT, MAX_ENTRANTS } from './entrantSchemas.ts';
import { decodeRecord, encodeRecord, type RecordFormat } from './record.ts';
import { between, keyOf, wholeNumber } from './schemas.ts';

const MAX_ROUNDS = 99;

/** A tournament between two rounds. Its maps are kept beside it, as map files. */
export interface TournamentSave {
  readonly tournament: Tournament;
  /** null for the player's own heightmap. */
  readonly mapId: MapId | null;
  readonly mapName: string;
  readonly hour: number | null;
  /** The players' devices. The players are the first contestants. */
  readonly stations: readonly string[];
  /** The query string that started it, if a link did. */
  readonly link: string | null;
}

const EARNINGS = { money: COUNT, points: COUNT };

const CONTESTANT = v.object({
  ...EARNINGS,
  ...ENTRANT,
  loadout: LOADOUT,
  owned: v.array(v.string()),
  kills: COUNT,
  deaths: COUNT,
  wins: COUNT,
  earned: v.object(EARNINGS),
});

const SAVE: v.GenericSchema<unknown, TournamentSave> = v.pipe(
  v.object({
    tournament: v.object({
      seed: COUNT,
      rounds: wholeNumber(1, MAX_ROUNDS),
      played: wholeNumber(0, MAX_ROUNDS),
      contestants: v.pipe(v.array(CONTESTANT), v.maxLength(MAX_ENTRANTS)),
    }),
    mapId: v.nullable(keyOf(MAPS)),
    mapName: v.string(),
    hour: v.nullable(between(0, 24)),
    stations: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(MAX_PLAYERS)),
    link: v.nullable(v.string()),
  }),
  v.check(
    ({ tournament: { contestants }, stations }) =>
      contestants.length >= stations.length &&
      contestants.every(({ skill }, id) => (skill === null) === id < stations.length),
  ),
);

const FORMAT: RecordFormat<TournamentSave> = { name: 'Your saved tournament', version: 1, schema: SAVE };

export const DAMAGED_SAVE = 'Your saved tournament is damaged.';

export function encodeSave(data: TournamentSave): string {
  return encodeRecord(FORMAT, data);
}

/** Throws an InputError that says whether it is damaged or newer. */
export function decodeSave(stored: unknown): TournamentSave {
  return decodeRecord(FORMAT, stored);
}
