import * as v from 'valibot';
import { MAP_HEIGHT, MAP_SIDE } from '../content/maps.ts';
import { MAX_PLAYERS, MODES, type ModeId } from '../content/modes.ts';
import { TOOLS } from '../content/tools.ts';
import { VOXEL_M } from '../content/units.ts';
import { WEAPONS } from '../content/weapons.ts';
import { HASH_START, hashWords } from '../core/hash.ts';
import { InputError } from '../core/inputError.ts';
import type { MatchOutline } from '../protocol/outline.ts';
import type { Entrant, MatchSetup } from '../protocol/setup.ts';
import type { CrateContents, DeviceKind } from '../protocol/view.ts';
import { voxelsOfCell } from '../rules/surveyCells.ts';
import type { WorldData } from '../voxel/world.ts';
import { COUNT, ENTRANT, LOADOUT, MAX_ENTRANTS } from './entrantSchemas.ts';
import { decodeRecord, encodeRecord, type RecordFormat } from './record.ts';
import { withScars } from './scars.ts';
import { between, keyOf, wholeNumber } from './schemas.ts';

export const SUSPENDED_NAME = 'Your suspended battle';

/** What the battle is part of, which decides what comes after it. */
export type BattleOrigin =
  | { readonly kind: 'single'; readonly link: string; readonly isOwnMap: boolean }
  | { readonly kind: 'round'; readonly tournamentSeed: number; readonly played: number };

/** All that stays the same from one save of a battle to the next. */
export interface BattleHeader extends Omit<MatchSetup, 'map'> {
  readonly origin: BattleOrigin;
  readonly mapName: string;
  /** At tick 0. */
  readonly hour: number;
  /** The players' devices. The players come first in the roster. */
  readonly stations: readonly string[];
  /** The page's query string while it was played. */
  readonly visit: string;
}

/** Its unscarred map and its scars are kept beside it. docs/formats.md has the layout. */
export interface SuspendedBattle extends BattleHeader {
  readonly outline: MatchOutline;
  readonly scarsChecksum: number;
}

const NUMBER = v.pipe(v.number(), v.finite());
const ID = wholeNumber(0, MAX_ENTRANTS - 1);
const METRES = between(-MAP_SIDE * VOXEL_M, 2 * MAP_SIDE * VOXEL_M);
export const POINT = v.object({ x: METRES, y: METRES, z: METRES });
const ROTATION = v.pipe(
  v.object({ x: NUMBER, y: NUMBER, z: NUMBER, w: NUMBER }),
  v.check(({ x, y, z, w }) => Math.abs(x * x + y * y + z * z + w * w - 1) < 0.01),
);
const HULL = { position: POINT, rotation: ROTATION, turretYaw: NUMBER, health: NUMBER };

const CREW = v.object({
  loadout: LOADOUT,
  tank: v.nullable(v.object({ ...HULL, loadout: LOADOUT, energy: NUMBER, stock: NUMBER })),
  respawnTicks: v.nullable(NUMBER),
  kills: COUNT,
  deaths: COUNT,
  friendsKilled: COUNT,
  sentriesDestroyed: COUNT,
  captures: COUNT,
  damageDealt: NUMBER,
});

const DEVICE_KIND = keyOf<DeviceKind>({ ...WEAPONS, ...TOOLS });
const CRATE_CONTENTS = keyOf<CrateContents>({ ...WEAPONS, repair: null, supplies: null });

export const OUTLINE = v.object({
  tick: COUNT,
  waterLevel: wholeNumber(0, MAP_HEIGHT),
  crews: v.array(CREW),
  sentries: v.array(v.object({ ...HULL, coreOf: v.nullable(wholeNumber(0, 1)) })),
  jewels: v.pipe(v.array(v.object({ position: POINT, carrier: v.nullable(ID), returnTicks: COUNT })), v.maxLength(2)),
  crates: v.array(v.object({ contents: CRATE_CONTENTS, position: POINT, ticksLeft: COUNT })),
  devices: v.array(v.object({ kind: DEVICE_KIND, by: ID, position: POINT, normal: POINT, knownTo: v.array(ID) })),
  unsurveyed: v.array(v.array(COUNT)),
});

export function outlineFits(mode: ModeId, roster: readonly Entrant[], outline: MatchOutline): boolean {
  const ids = [...outline.jewels.map(({ carrier }) => carrier ?? 0), ...outline.devices.map(({ by }) => by)];
  return (
    outline.crews.length === roster.length &&
    ids.every((id) => id < roster.length) &&
    outline.jewels.length === (mode === 'capture' ? 2 : 0)
  );
}

const BATTLE: v.GenericSchema<unknown, SuspendedBattle> = v.pipe(
  v.object({
    origin: v.variant('kind', [
      v.object({ kind: v.literal('single'), link: v.string(), isOwnMap: v.boolean() }),
      v.object({ kind: v.literal('round'), tournamentSeed: COUNT, played: COUNT }),
    ]),
    mapName: v.string(),
    mode: keyOf(MODES),
    seed: COUNT,
    hour: between(0, 24),
    roster: v.pipe(v.array(v.object({ ...ENTRANT, loadout: v.optional(LOADOUT) })), v.maxLength(MAX_ENTRANTS)),
    stations: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(MAX_PLAYERS)),
    visit: v.string(),
    outline: OUTLINE,
    scarsChecksum: COUNT,
  }),
  v.check(
    ({ mode, roster, stations, outline }) =>
      outlineFits(mode, roster, outline) && stations.every((_, id) => roster[id]?.skill === null),
  ),
);

const FORMAT: RecordFormat<SuspendedBattle> = { name: SUSPENDED_NAME, version: 1, schema: BATTLE };

function checksumOf(scars: Uint8Array): number {
  return hashWords(HASH_START, scars) >>> 0;
}

export function encodeBattle(header: BattleHeader, outline: MatchOutline, scars: Uint8Array): string {
  const data: SuspendedBattle = { ...header, outline, scarsChecksum: checksumOf(scars) };
  return encodeRecord(FORMAT, data);
}

/** Throws an InputError that says whether it is damaged or newer. */
export function decodeBattle(stored: unknown): SuspendedBattle {
  return decodeRecord(FORMAT, stored);
}

/** The ground at the time of an outline. null if the scars or the outline don't fit it. */
export function outlinedWorld(outline: MatchOutline, ground: WorldData, scars: Uint8Array): WorldData | null {
  const world = withScars(ground, scars);
  const isOnMap = (cell: number): boolean => voxelsOfCell(ground.size, cell).max.z < ground.size.z;
  return world && outline.unsurveyed.flat().every(isOnMap) ? { ...world, waterLevel: outline.waterLevel } : null;
}

/** The ground as the battle left it. Throws an InputError if the scars aren't this battle's. */
export function scarredWorld(battle: SuspendedBattle, ground: WorldData, scars: unknown): WorldData {
  const isOwn = scars instanceof Uint8Array && checksumOf(scars) === battle.scarsChecksum;
  const world = isOwn && outlinedWorld(battle.outline, ground, scars);
  if (!world) throw new InputError(`${SUSPENDED_NAME} is damaged.`);
  return world;
}
