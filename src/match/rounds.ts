import { AIR } from '../content/palette.ts';
import { bitRange, lowestBit, runLength } from '../core/bits.ts';
import { hashWord } from '../core/hash.ts';
import type { BattleMap, MatchSetup } from '../protocol/setup.ts';
import type { Tournament } from '../rules/tournament.ts';
import { CHUNK_COLUMNS, CHUNK_SIZE, type Chunk, shareChunk, solidOf, uniformChunk, writeRun } from '../voxel/chunk.ts';
import type { WorldData } from '../voxel/world.ts';

/** A tournament's next round on `map`. The contestants move on by one start each round. */
export function roundSetup({ seed, played, contestants }: Tournament, map: BattleMap): MatchSetup {
  const used = Math.min(contestants.length, map.starts.length);
  const starts = map.starts.map((start, index) => (index < used ? map.starts[(index + played) % used] : start));
  return { map: { ...map, starts }, mode: 'tournament', seed: hashWord(seed, played) >>> 0, roster: contestants };
}

/** Empties all that isn't solid from `fromY` up to `toY`, which may lie beyond the chunk. */
function drained(chunk: Chunk, fromY: number, toY: number): Chunk {
  const [low, high] = [Math.max(0, fromY), Math.min(CHUNK_SIZE, toY)];
  if (low >= high) return chunk;
  if (low === 0 && chunk.solidCount === 0) return uniformChunk(AIR);
  const dry = shareChunk(chunk);
  for (let column = 0; column < CHUNK_COLUMNS; column++) {
    let empty = ~solidOf(chunk, column) & bitRange(low, high);
    while (empty !== 0) {
      const start = lowestBit(empty);
      const end = start + runLength(empty, start);
      empty &= ~bitRange(start, end);
      writeRun(dry, column, start, end, AIR);
    }
  }
  return shareChunk(dry);
}

/** The map as a round left it, once the tide has gone out. */
export function scarredMap(map: BattleMap, scarred: WorldData): BattleMap {
  const { waterLevel } = map.world;
  const chunks = scarred.chunks.map((chunk, index) => {
    const floor = (index * CHUNK_SIZE) % scarred.size.y;
    return drained(chunk, waterLevel - floor, scarred.waterLevel - floor);
  });
  return { ...map, world: { ...scarred, waterLevel, chunks } };
}
