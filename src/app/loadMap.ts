import { MAP_SIDE, MAPS, type MapId, RANDOM_SIZES, type RandomSide } from '../content/maps.ts';
import type { MapSource } from '../formats/mapSource.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { assembleMap } from '../terrain/assembly.ts';
import type { WorkerPool } from './workerPool.ts';

/** Only the random map heeds `side`. */
export interface MapChoice {
  readonly kind: 'shipped';
  readonly id: MapId;
  readonly side?: RandomSide;
}

type Progress = (share: number) => void;

/** The progress once the heights are in hand, and once the map is planned. */
const HEIGHTS_SHARE = 0.4;
const PLANNED_SHARE = 0.65;
/** A random map's ground is shaped so many rows at a time. */
const BAND_ROWS = 32;

export async function loadMap(
  pool: WorkerPool,
  { id, side = MAP_SIDE }: MapChoice,
  seed: number,
  onProgress: Progress,
): Promise<BattleMap> {
  const source = id === 'random' ? await shapeRandom(pool, seed, side, onProgress) : await fetchDrawn(id);
  onProgress(HEIGHTS_SHARE);
  const plan = await pool.planMap(source);
  onProgress(PLANNED_SHARE);
  const strips = plan.strips.map((job) => pool.voxelise(job));
  return assembleMap(plan, await watched(strips, PLANNED_SHARE, 1, onProgress));
}

async function shapeRandom(pool: WorkerPool, seed: number, side: RandomSide, onProgress: Progress): Promise<MapSource> {
  const size = RANDOM_SIZES[side];
  const heightsM = new Float32Array(size.x * size.z);
  const bands = Array.from({ length: size.z / BAND_ROWS }, async (_, band) => {
    const firstZ = band * BAND_ROWS;
    heightsM.set(await pool.shapeRandom(seed, size, firstZ, firstZ + BAND_ROWS), firstZ * size.x);
  });
  await watched(bands, 0, HEIGHTS_SHARE, onProgress);
  return { kind: 'random', seed, size, heightsM };
}

async function fetchDrawn(id: Exclude<MapId, 'random'>): Promise<MapSource> {
  const response = await fetch(new URL(`../../heightmaps/${id}.png`, import.meta.url));
  if (!response.ok) throw new Error(`${MAPS[id].name} could not be downloaded (HTTP ${response.status}).`);
  return { kind: 'drawn', id, bytes: new Uint8Array(await response.arrayBuffer()) };
}

/** All the results, while the progress goes from one share to another. */
function watched<Result>(tasks: Promise<Result>[], from: number, to: number, onProgress: Progress): Promise<Result[]> {
  let left = tasks.length;
  const count = (result: Result): Result => {
    onProgress(to - ((to - from) * --left) / tasks.length);
    return result;
  };
  return Promise.all(tasks.map((task) => task.then(count)));
}
