import { VOXEL_M } from '../content/units.ts';
import { InputError } from '../core/inputError.ts';
import type { MatchOutline } from '../protocol/outline.ts';
import type { GroundChanges, Replay, ReplayBattle } from '../protocol/recording.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { VoxelWorld, type WorldData } from '../voxel/world.ts';
import { otherRules } from './replayFile.ts';
import { ScarRecorder, withScars } from './scars.ts';
import { outlinedWorld } from './suspendedBattle.ts';

function withSortedKeys(_key: string, value: unknown): unknown {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}

/** All of a map that `GroundChanges` can't change, as text. */
function fixedPartOf({ starts: _starts, world: { chunks: _chunks, ...layout }, ...rest }: BattleMap): string {
  return JSON.stringify([layout, rest], withSortedKeys);
}

export function scarsBetween(before: WorldData, after: WorldData): Uint8Array {
  return new ScarRecorder(before, new VoxelWorld(after)).record();
}

/** null if `map` is not `ground` with other starts and some scars. */
export function changesBetween(ground: BattleMap, map: BattleMap): GroundChanges | null {
  if (fixedPartOf(ground) !== fixedPartOf(map)) return null;
  return { starts: map.starts, scars: scarsBetween(ground.world, map.world) };
}

/** The map that a battle was played on, and the ground and the outline that it was rebuilt from if it was. */
export function openingOf(
  name: string,
  { rules }: Replay,
  { changes, resumed }: ReplayBattle,
  ground: BattleMap,
  ownRules: string,
): { map: BattleMap; from: { world: WorldData; outline: MatchOutline; exact: null } | null } {
  const misfit = (): never => {
    const why = rules === ownRules ? `${name} is damaged` : otherRules(name);
    throw new InputError(`${why}: its battle doesn’t fit its map.`);
  };
  const world = changes.scars.length > 0 ? (withScars(ground.world, changes.scars) ?? misfit()) : ground.world;
  const starts = changes.starts ?? ground.starts;
  const isOnMap = (metres: number, voxels: number): boolean => metres >= 0 && metres < voxels * VOXEL_M;
  if (
    starts.length === 0 ||
    !starts.every(({ position: { x, z } }) => isOnMap(x, world.size.x) && isOnMap(z, world.size.z))
  )
    misfit();
  const map = { ...ground, world, starts };
  if (!resumed) return { map, from: null };
  const { outline, scars } = resumed;
  return { map, from: { world: outlinedWorld(outline, world, scars) ?? misfit(), outline, exact: null } };
}
