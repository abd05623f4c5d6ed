import type { MapId, RandomSide } from '../content/maps.ts';
import type { Kill } from './event.ts';
import type { MatchOutline } from './outline.ts';
import type { MatchSetup, Start } from './setup.ts';

/** After `tick`, the one player drives `tank`, and bots drive the tanks that players did. */
interface Handover {
  readonly tick: number;
  readonly tank: number;
}

/** One battle as its start and its players' commands. Bots work theirs out again. */
export interface Recording extends Omit<MatchSetup, 'map'> {
  /** The tanks that players drove at first. */
  readonly players: readonly number[];
  /** It began as a suspended battle that was rebuilt. `scars` are against the battle's map. */
  readonly resumed: { readonly outline: MatchOutline; readonly scars: Uint8Array } | null;
  /** As `CommandLog` packs them. */
  readonly commands: Uint8Array;
  readonly handovers: readonly Handover[];
  /** `Match.checksum()` at the first tick, and at each later multiple of `RECORDING.checkTicks`. */
  readonly checks: readonly number[];
  readonly endTick: number;
  /** `Match.hash()` at `endTick`. */
  readonly hash: string;
  /** For the timeline. */
  readonly kills: readonly Omit<Kill, 'cause'>[];
}

/** A map that the game can make again. Only the random one heeds `seed` and `side`. */
export interface ShippedGround {
  readonly id: MapId;
  readonly seed: number;
  readonly side?: RandomSide;
}

/** How a battle's map differs from its replay's ground. */
export interface GroundChanges {
  readonly starts: readonly Start[] | null;
  readonly scars: Uint8Array;
}

export interface ReplayBattle extends Recording {
  readonly changes: GroundChanges;
}

export interface Replay {
  /** The fingerprint of the rules that it was played by. */
  readonly rules: string;
  readonly mapName: string;
  /** At tick 0. */
  readonly hour: number;
  /** A shipped map is named. Any other is a map file. */
  readonly ground: ShippedGround | Uint8Array;
  /** One, or a tournament's rounds. */
  readonly battles: readonly ReplayBattle[];
}

export const NO_CHANGES: GroundChanges = { starts: null, scars: new Uint8Array(0) };

export function firstTickOf({ resumed }: Pick<Recording, 'resumed'>): number {
  return resumed?.outline.tick ?? 0;
}
