import { loadMap } from '../../src/cli/loadMap.ts';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { DEFAULT_MAP } from '../../src/content/maps.ts';
import { TICK_S, ticks } from '../../src/content/units.ts';
import type { WeaponId } from '../../src/content/weapons.ts';
import { facing } from '../../src/core/pose.ts';
import { addScaled, direction, vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { rehearse } from '../../src/match/rehearsal.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { worldFromHeights } from '../../tests/scenes/worlds.ts';
import type { Benchmark, Measurement } from './row.ts';

const HEAVIEST: readonly WeaponId[] = [
  'barrage',
  'leveller',
  'cluster',
  'buster',
  'quake',
  'napalm',
  'borer',
  'dirtbomb',
];
const SALVO_TANKS = 16;
const SALVO_RANGE_M = 55;

function timeMs(work: () => void): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

function worstTick(durationsMs: readonly number[], what: string): Measurement {
  const meanMs = durationsMs.reduce((sum, ms) => sum + ms, 0) / durationsMs.length;
  const note = `${what}; ${meanMs.toFixed(1)} ms a tick over ${Math.round(durationsMs.length * TICK_S)} s`;
  return {
    unit: 'ms, worst tick',
    ours: Math.max(...durationsMs),
    peer: TICK_S * 1000,
    peerName: 'a tick of real time',
    note,
  };
}

async function begin(setup: Parameters<typeof Match.create>[0]): Promise<Match> {
  await rehearse();
  const match = await Match.create(setup);
  while (match.state.collapse.changedChunks.size > 0) match.step();
  return match;
}

async function salvo(seed: number): Promise<Measurement> {
  const map = await loadMap(DEFAULT_MAP, seed);
  const roster = map.starts.slice(0, SALVO_TANKS).map((_, id) => ({
    name: `Tank ${id}`,
    team: id,
    skill: null,
    loadout: { ...BARE_LOADOUT, weapons: [HEAVIEST[id % HEAVIEST.length]] },
  }));
  const match = await begin({ map, mode: 'sandbox', seed, roster });
  const aims = map.starts.map(({ position, yaw }) => addScaled(position, direction(yaw), SALVO_RANGE_M));
  let shots = 0;
  const durationsMs = Array.from({ length: ticks(12) }, (_, tick) => {
    const fire = tick > ticks(1) && tick < ticks(2);
    const commands = roster.map((_, id) => encodeCommand(match.tick + 1, id, { ...IDLE_INTENT, aim: aims[id], fire }));
    return timeMs(() => {
      shots += match.step(commands).events.filter((event) => event.type === 'fired' && event.tank !== null).length;
    });
  });
  match.dispose();
  if (shots < roster.length) throw new Error('Some tanks did not fire.');
  return worstTick(durationsMs, `${roster.length} tanks fire the ${HEAVIEST.length} heaviest weapons at once`);
}

/** A lake is let into a dry basin of 100 × 240 m, 8 m deep. */
async function flood(seed: number): Promise<Measurement> {
  const heightM = (x: number): number => (x > 10 && x < 40 ? 4 : 16);
  const world = worldFromHeights(heightM, { size: vec3(512, 64, 512), waterLevelM: 14 }).snapshot();
  const map = { name: 'Basin', world, starts: [{ position: vec3(220, 16, 128), yaw: 0 }] };
  const match = await begin({ map, mode: 'sandbox', seed, roster: skirmishRoster(1, 0, []) });
  const dig = (xM: number, halfXM: number, halfZM: number): void => {
    const volume = {
      shape: 'box',
      position: vec3(xM, 12, 128),
      rotation: facing(0),
      halfSize: vec3(halfXM, 6, halfZM),
    } as const;
    match.stageEdit({ kind: 'carve', volume, resistanceM: 0 });
  };
  dig(100, 50, 120);
  while (match.state.collapse.changedChunks.size + match.state.collapse.doubts.length > 0) match.step();
  dig(45, 7, 10);
  const durationsMs: number[] = [];
  while (match.state.floodFront.length > 0) durationsMs.push(timeMs(() => match.step()));
  match.dispose();
  return worstTick(durationsMs, 'a lake fills a basin of 100 × 240 m');
}

export const HAVOC_BENCHMARKS: readonly Benchmark[] = [
  { name: 'havoc.salvo', measure: salvo },
  { name: 'havoc.flood', measure: flood },
];
