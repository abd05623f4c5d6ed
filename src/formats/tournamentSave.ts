import * as v from 'valibot';
import type { Loadout } from '../content/kits.ts';
import { MAPS, type MapId } from '../content/maps.ts';
import { MAX_BOTS, MAX_PLAYERS, SKILL_IDS } from '../content/modes.ts';
import { DRILLS, DRIVES, HULLS, MODULES, PLATES, SLOTS, TURRETS, UPGRADES } from '../content/parts.ts';
import { PERSONALITY_IDS } from '../content/personalities.ts';
import { TOOLS } from '../content/tools.ts';
import { WEAPONS } from '../content/weapons.ts';
import { InputError } from '../core/inputError.ts';
import type { Tournament } from '../rules/tournament.ts';
import { between, ENVELOPE, keyOf, wholeNumber } from './schemas.ts';

const VERSION = 1;
const MAX_ROUNDS = 99;
const MAX_CONTESTANTS = MAX_BOTS + MAX_PLAYERS;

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

const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const LEVEL = wholeNumber(0, UPGRADES.maxLevel);
const EARNINGS = { money: COUNT, points: COUNT };

/** Weight is not checked: a tank that was legal when it was bought stays so, however parts are tuned later. */
const LOADOUT: v.GenericSchema<unknown, Loadout> = v.object({
  hull: keyOf(HULLS),
  drive: keyOf(DRIVES),
  turret: keyOf(TURRETS),
  drill: keyOf(DRILLS),
  plates: v.record(keyOf(PLATES), LEVEL),
  modules: v.record(keyOf(MODULES), LEVEL),
  weapons: v.pipe(v.array(keyOf(WEAPONS)), v.nonEmpty(), v.maxLength(SLOTS.weapons)),
  tools: v.pipe(v.array(keyOf(TOOLS)), v.maxLength(SLOTS.tools)),
});

const CONTESTANT = v.object({
  ...EARNINGS,
  name: v.string(),
  team: wholeNumber(0, MAX_CONTESTANTS - 1),
  skill: v.nullable(v.picklist(SKILL_IDS)),
  personality: v.optional(v.picklist(PERSONALITY_IDS)),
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
      contestants: v.pipe(v.array(CONTESTANT), v.maxLength(MAX_CONTESTANTS)),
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

export const DAMAGED_SAVE = 'Your saved tournament is damaged.';

export function encodeSave(data: TournamentSave): string {
  return JSON.stringify({ version: VERSION, data });
}

/** Throws an InputError that says whether it is damaged or newer. */
export function decodeSave(stored: unknown): TournamentSave {
  const envelope = v.safeParse(ENVELOPE, stored);
  if (envelope.success && envelope.output.version > VERSION)
    throw new InputError('Your saved tournament is from a newer Overburden.');
  const save = envelope.success && envelope.output.version === VERSION ? v.safeParse(SAVE, envelope.output.data) : null;
  if (!save?.success) throw new InputError(DAMAGED_SAVE);
  return save.output;
}
