import type { KitId } from '../content/kits.ts';
import { MAPS } from '../content/maps.ts';
import type { ModeId } from '../content/modes.ts';
import type { MapChoice } from './loadMap.ts';

/** The battle that the player asked for. */
export interface BattleOrder {
  readonly map: MapChoice;
  readonly mode: ModeId;
  readonly bots: number;
  readonly kit: KitId;
  readonly seed: number;
}

/** Short enough to read out. */
const FRESH_SEEDS = 1_000_000;

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % FRESH_SEEDS;
}

export function mapNameOf({ map }: BattleOrder): string {
  return map.kind === 'file' ? map.file.name : MAPS[map.id].name;
}

export function linkTo({ map, mode, bots, kit, seed }: BattleOrder): string | null {
  return map.kind === 'file'
    ? null
    : `?${new URLSearchParams({ map: map.id, mode, bots: `${bots}`, kit, seed: `${seed}` })}`;
}
