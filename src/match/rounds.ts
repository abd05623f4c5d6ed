import { AIR, WATER } from '../content/palette.ts';
import { hashWord } from '../core/hash.ts';
import type { BattleMap, MatchSetup } from '../protocol/setup.ts';
import type { Tournament } from '../rules/tournament.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, writeRun } from '../voxel/chunk.ts';
import { VoxelWorld, type WorldData } from '../voxel/world.ts';

/** A tournament's next round on `map`. The contestants move on by one start each round. */
export function roundSetup({ seed, played, contestants }: Tournament, map: BattleMap): MatchSetup {
  const used = Math.min(contestants.length, map.starts.length);
  const starts = map.starts.map((start, index) => (index < used ? map.starts[(index + played) % used] : start));
  return { map: { ...map, starts }, mode: 'tournament', seed: hashWord(seed, played) >>> 0, roster: contestants };
}

/** The map as a round left it, once the tide has gone out. */
export function scarredMap(map: BattleMap, scarred: WorldData): BattleMap {
  const { waterLevel } = map.world;
  const world = new VoxelWorld({ ...scarred, waterLevel });
  world.chunks.forEach((chunk, index) => {
    const floor = world.chunkCoordinates(index).y * CHUNK_SIZE;
    if (floor + CHUNK_SIZE <= waterLevel || floor >= scarred.waterLevel) return;
    for (let at = chunk.voxels.indexOf(WATER); at >= 0; at = chunk.voxels.indexOf(WATER, at + 1)) {
      const y = at & CHUNK_MASK;
      if (floor + y >= waterLevel) writeRun(chunk, at >> CHUNK_SHIFT, y, y + 1, AIR);
    }
  });
  return { ...map, world: world.snapshot() };
}
