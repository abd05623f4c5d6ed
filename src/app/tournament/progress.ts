import { InputError } from '../../core/inputError.ts';
import { DAMAGED_SAVE, decodeSave, type TournamentSave } from '../../formats/tournamentSave.ts';
import { refusalOf } from '../../platform/refusal.ts';
import { readParts, type StoredParts } from '../../platform/tournamentStore.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { isOver, isShopOpen } from '../../rules/tournament.ts';
import { isStation } from '../../ui/setup/party.ts';
import { unpackMap } from '../mapFiles.ts';

/** All that a tournament needs to go on. */
export interface Progress {
  readonly save: TournamentSave;
  /** Only for the player's own heightmap: a shipped map is made again. */
  readonly ground: BattleMap | null;
  /** null when the next round is on a fresh battlefield. */
  readonly scars: BattleMap | null;
}

/** What storage holds. With neither a save nor a refusal, there is nothing to lose. */
export interface Shelved {
  readonly parts: Partial<StoredParts>;
  /** A tournament that is under way. */
  readonly save: TournamentSave | null;
  /** Why what is there can't be used. */
  readonly refusal: string | null;
}

/** Storage that can't be read holds nothing. The first write says that it is denied. */
export async function lookAtShelf(): Promise<Shelved> {
  const parts = await readParts().catch((): Shelved['parts'] => ({}));
  try {
    const save = parts.save === undefined ? null : decodeSave(parts.save);
    if (save && !save.stations.every(isStation)) throw new InputError(DAMAGED_SAVE);
    return { parts, save: save && !isOver(save.tournament) ? save : null, refusal: null };
  } catch (error) {
    return { parts, save: null, refusal: refusalOf(error) };
  }
}

/** Rejects with an InputError if a map that the save needs is missing, damaged or newer. */
export async function unshelve(save: TournamentSave, parts: Shelved['parts']): Promise<Progress> {
  const unpack = async (file: unknown): Promise<BattleMap> => {
    if (!(file instanceof Uint8Array)) throw new InputError(DAMAGED_SAVE);
    return unpackMap('Your saved tournament’s battlefield', file);
  };
  const [ground, scars] = await Promise.all([
    save.mapId ? null : unpack(parts.ground),
    isShopOpen(save.tournament) ? null : unpack(parts.scars),
  ]);
  return { save, ground, scars };
}
