import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP } from '../../src/content/maps.ts';
import { TICK_S } from '../../src/content/units.ts';
import { playOut } from '../../src/match/report.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import type { Benchmark } from './row.ts';

const BOTS = 8;
const SECONDS = 120;

/** One match from a cold start, by the wall clock, as `overburden match` plays it. */
export const MATCH_BENCHMARK: Benchmark = {
  name: 'match',
  async measure(seed) {
    const map = await loadMap(DEFAULT_MAP, seed);
    const roster = skirmishRoster(0, BOTS, ['regular']);
    const report = await playOut({ map, mode: 'skirmish', seed, roster }, SECONDS, () => performance.now());
    return {
      unit: 'ms a tick',
      ours: report.wallMs / report.ticks,
      peer: TICK_S * 1000,
      peerName: 'real time',
      note: `${BOTS} bots for ${Math.round(report.ticks * TICK_S)} s; p99 ${report.tickMs.p99.toFixed(1)} ms`,
    };
  },
};
