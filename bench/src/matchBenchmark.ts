import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP, RANDOM_SIZES } from '../../src/content/maps.ts';
import { TICK_S } from '../../src/content/units.ts';
import { flatDistance } from '../../src/core/vec3.ts';
import { type MatchReport, playOut } from '../../src/match/report.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import type { BattleMap } from '../../src/protocol/setup.ts';
import { botsShop } from '../../src/rules/shop.ts';
import { newTournament } from '../../src/rules/tournament.ts';
import type { Benchmark, Measurement } from './row.ts';

const NEIGHBOURING_STARTS = 12;
const WARMING_S = 60;

/** By the wall clock, as `overburden match` plays it. */
function skirmish(map: BattleMap, seed: number, bots: number, seconds: number): Promise<MatchReport> {
  const roster = skirmishRoster(0, bots, ['regular']);
  return playOut({ map, mode: 'skirmish', seed, roster }, seconds, () => performance.now());
}

async function standardSkirmish(seed: number): Promise<MatchReport> {
  return skirmish(await loadMap(DEFAULT_MAP, seed), seed, 8, 360);
}

function againstRealTime({ wallMs, ticks, tickMs, craters, tanks }: MatchReport): Measurement {
  const seconds = ticks * TICK_S;
  const drilled = tanks.reduce((sum, tank) => sum + tank.voxelsDrilled, 0);
  const work = `a crater a bot every ${((seconds * tanks.length) / craters).toFixed(1)} s, ${drilled} voxels drilled`;
  const note = `${tanks.length} bots for ${Math.round(seconds)} s; p99 ${tickMs.p99.toFixed(1)} ms; ${work}`;
  return { unit: 'ms a tick', ours: wallMs / ticks, peer: TICK_S * 1000, peerName: 'real time', note };
}

/** Eight bots that start near each other, so that they fight as much on a large map as on a small one. */
async function neighboursTickMs(seed: number, side: keyof typeof RANDOM_SIZES): Promise<number> {
  const map = await loadMap('random', seed, RANDOM_SIZES[side]);
  const awayM = ({ position }: BattleMap['starts'][number]): number => flatDistance(position, map.starts[0].position);
  const starts = map.starts.toSorted((a, b) => awayM(a) - awayM(b)).slice(0, NEIGHBOURING_STARTS);
  const { wallMs, ticks } = await skirmish({ ...map, starts }, seed, 8, 90);
  return wallMs / ticks;
}

export const MATCH_BENCHMARKS: readonly Benchmark[] = [
  {
    name: 'match',
    measure: async (seed) => againstRealTime(await standardSkirmish(seed)),
  },
  {
    name: 'match.warm',
    async measure(seed) {
      // Beside `match`, this shows what the wait for compiled code costs.
      await skirmish(await loadMap(DEFAULT_MAP, seed + 1), seed + 1, 8, WARMING_S);
      return againstRealTime(await standardSkirmish(seed));
    },
  },
  {
    name: 'match.large',
    async measure(seed) {
      return againstRealTime(await skirmish(await loadMap('random', seed, RANDOM_SIZES[1024]), seed, 64, 90));
    },
  },
  {
    name: 'match.area',
    isLong: true,
    async measure(seed) {
      // Otherwise whichever map came first would pay for compiling the code.
      for (const side of [2048, 512] as const) await neighboursTickMs(seed + 1, side);
      const ours = await neighboursTickMs(seed, 2048);
      const note = '8 bots on a 2048² map; near 1 when the cost does not follow the map';
      return { unit: 'ms a tick', ours, peer: await neighboursTickMs(seed, 512), peerName: 'a 512² map', note };
    },
  },
  {
    name: 'match.shopping',
    async measure(seed) {
      const startMs = performance.now();
      botsShop(newTournament(skirmishRoster(0, 8, ['regular']), seed));
      const note = '8 bots at a tournament’s first shop, with the code still cold';
      return { unit: 'ms', ours: performance.now() - startMs, peer: 50, peerName: 'a long task', note };
    },
  },
];
