import { STANDARD_PALETTE, VOXEL } from '../../src/content/palette.ts';
import { TICK_S, ticks } from '../../src/content/units.ts';
import { facing } from '../../src/core/pose.ts';
import { randomBetween, randomStream } from '../../src/core/random.ts';
import { add, type Vec3, vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { rehearse } from '../../src/match/rehearsal.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import { uniformChunk } from '../../src/voxel/chunk.ts';
import { applyEdit, type Edit } from '../../src/voxel/edit.ts';
import type { Volume } from '../../src/voxel/volume.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import type { Benchmark, Measurement } from './row.ts';

const GROUND_M = 16;
const SETTLING_TICKS = ticks(8);
const ROUNDS = 5;

/** Something built on a plain of soil, and the one edit that is then timed with all that follows from it. */
interface Scene {
  readonly scenery: (spot: Vec3) => Volume[];
  readonly blow: (spot: Vec3) => Edit;
}

function box(spot: Vec3, offset: Vec3, size: Vec3): Volume {
  return {
    shape: 'box',
    position: add(spot, offset),
    rotation: facing(0),
    halfSize: vec3(size.x / 2, size.y / 2, size.z / 2),
  };
}

const BLAST: Scene = {
  scenery: (spot) => [box(spot, vec3(0, 12, 0), vec3(40, 24, 40))],
  blow: (spot) => ({
    kind: 'carve',
    volume: { shape: 'sphere', centre: add(spot, vec3(0, 10, 12)), radius: 12 },
    resistanceM: 0,
  }),
};

/** A slab of 64 × 25 × 64 voxels, 12 m up on one stalk. */
const OVERHANG: Scene = {
  scenery: (spot) => [box(spot, vec3(0, 18.25, 0), vec3(32, 12.5, 32)), box(spot, vec3(0, 6, 0), vec3(6, 12, 6))],
  blow: (spot) => ({ kind: 'carve', volume: box(spot, vec3(0, 6, 0), vec3(8, 4, 8)), resistanceM: 0 }),
};

async function stage(scene: Scene, sideVoxels: number, spot: Vec3, seed: number): Promise<Match> {
  const size = vec3(sideVoxels, 128, sideVoxels);
  const chunks = Array.from({ length: (size.x * size.y * size.z) / 32_768 }, (_, i) =>
    uniformChunk(i % 4 === 0 ? VOXEL.soil : 0),
  );
  const world = new VoxelWorld({ size, palette: STANDARD_PALETTE, waterLevel: 0, chunks });
  for (const volume of scene.scenery(spot)) applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.rock });
  const starts = [{ position: vec3(8, GROUND_M, 8), yaw: 0 }];
  const map = { name: 'Plain', world: world.snapshot(), starts };
  const match = await Match.create({ map, mode: 'skirmish', seed, roster: skirmishRoster(1, 0, []) });
  while (match.state.collapse.changedChunks.size > 0) match.step();
  return match;
}

/** Each tick's milliseconds from the blow on, the blow's own edit counted in the first. */
async function timeScene(scene: Scene, sideVoxels: number, seed: number): Promise<number[]> {
  const chance = randomStream(seed, 'collapse');
  const spot = vec3(Math.round(randomBetween(chance, 50, 80)), GROUND_M, Math.round(randomBetween(chance, 50, 80)));
  const match = await stage(scene, sideVoxels, spot, seed);
  const durationsMs = Array.from({ length: SETTLING_TICKS }, (_, tick) => {
    const startMs = performance.now();
    if (tick === 0) match.stageEdit(scene.blow(spot));
    match.step();
    return performance.now() - startMs;
  });
  const { changedChunks, pieces, rubble } = match.state.collapse;
  match.dispose();
  if (changedChunks.size + pieces.length + rubble.length > 0) throw new Error('The collapse had not settled.');
  return durationsMs;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

async function rounds(scene: Scene, sideVoxels: number, seed: number): Promise<number[][]> {
  const timings = [];
  for (let round = 0; round < ROUNDS; round++) timings.push(await timeScene(scene, sideVoxels, seed + round));
  return timings;
}

async function worstTick(scene: Scene, seed: number): Promise<Measurement> {
  await rehearse();
  const worstMs = Math.max(...(await rounds(scene, 512, seed)).flat());
  const note = `worst of ${ROUNDS} places, after the rehearsal that the game's worker runs`;
  return { unit: 'ms, worst tick', ours: worstMs, peer: TICK_S * 1000, peerName: 'a tick of real time', note };
}

export const COLLAPSE_BENCHMARKS: readonly Benchmark[] = [
  { name: 'collapse.blast', measure: (seed) => worstTick(BLAST, seed) },
  { name: 'collapse.overhang', measure: (seed) => worstTick(OVERHANG, seed) },
  {
    name: 'collapse.area',
    async measure(seed) {
      const small = median((await rounds(OVERHANG, 256, seed)).map(sum));
      const large = median((await rounds(OVERHANG, 1024, seed)).map(sum));
      const note = 'the overhang on a 1024² map; near 1 when the cost does not follow the map';
      return { unit: 'ms in all', ours: large, peer: small, peerName: 'a 256² map', note };
    },
  },
];
