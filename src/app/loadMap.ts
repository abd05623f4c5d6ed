import {
  MAP_SIDE,
  MAPS,
  type MapId,
  RANDOM_SIZES,
  type RandomSide,
  STANDARD_SIZE,
  seedOfDrawn,
} from '../content/maps.ts';
import { lerp } from '../core/scalar.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { MapSource } from '../formats/mapSource.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { assembleMap } from '../terrain/assembly.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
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
/** One more than a worker is busy with, so that it never waits for the page. */
const TASKS_PER_WORKER = 2;

export async function loadMap(
  pool: WorkerPool,
  { id, side = MAP_SIDE }: MapChoice,
  seed: number,
  onProgress: Progress,
): Promise<BattleMap> {
  const source = id === 'random' ? await shapeRandom(pool, seed, side, onProgress) : await fetchDrawn(id);
  onProgress(HEIGHTS_SHARE);
  const planning = pool.planMap(source);
  // No drawn map is over the standard size.
  const lies =
    id === 'random'
      ? layBedsDuring(planning, pool, seed, RANDOM_SIZES[side])
      : layBedsDuring(planning, pool, seedOfDrawn(id), STANDARD_SIZE);
  const plan = await planning;
  onProgress(PLANNED_SHARE);
  const voxelise = async (index: number) => pool.voxelise({ ...plan.strips[index], lies: await lies[index] });
  const strips = await shareOut(pool, plan.strips.length, voxelise, (share) =>
    onProgress(lerp(PLANNED_SHARE, 1, share)),
  );
  return assembleMap(plan, strips);
}

/** By strip, for those that were begun. */
type Lies = (Promise<Uint8Array> | undefined)[];

/**
 * Planning is step by step, so the workers fill the time with what needs no plan. They begin with the strips that are
 * wanted last, since some of these tasks wait behind the plan. A strip that they don't get to lays its own beds.
 */
function layBedsDuring(planning: Promise<unknown>, pool: WorkerPool, seed: number, size: Vec3): Lies {
  const lies: Lies = [];
  const count = size.z / CHUNK_SIZE;
  let isPlanned = false;
  const layBeds = async (turn: number): Promise<void> => {
    const strip = count - 1 - turn;
    if (isPlanned) return;
    lies[strip] = pool.layBeds(seed, size.x, strip * CHUNK_SIZE);
    await lies[strip];
  };
  // A failure is reported by whoever waits for the plan, or for those beds.
  void Promise.allSettled([planning.then(() => (isPlanned = true)), shareOut(pool, count, layBeds, () => {})]);
  return lies;
}

async function shapeRandom(pool: WorkerPool, seed: number, side: RandomSide, onProgress: Progress): Promise<MapSource> {
  const size = RANDOM_SIZES[side];
  const heightsM = new Float32Array(size.x * size.z);
  const shape = async (band: number): Promise<void> => {
    const firstZ = band * BAND_ROWS;
    heightsM.set(await pool.shapeRandom(seed, size, firstZ, firstZ + BAND_ROWS), firstZ * size.x);
  };
  await shareOut(pool, size.z / BAND_ROWS, shape, (share) => onProgress(share * HEIGHTS_SHARE));
  return { kind: 'random', seed, size, heightsM };
}

async function fetchDrawn(id: Exclude<MapId, 'random'>): Promise<MapSource> {
  const response = await fetch(new URL(`../../heightmaps/${id}.png`, import.meta.url));
  if (!response.ok) throw new Error(`${MAPS[id].name} could not be downloaded (HTTP ${response.status}).`);
  return { kind: 'drawn', id, bytes: new Uint8Array(await response.arrayBuffer()) };
}

/** A few tasks at a time: a quick worker then takes more of them, and a large map is never all in the post at once. */
async function shareOut<Result>(
  pool: WorkerPool,
  count: number,
  task: (index: number) => Promise<Result>,
  onProgress: Progress,
): Promise<Result[]> {
  const results: Result[] = [];
  let begun = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (begun < count) {
      const index = begun++;
      results[index] = await task(index);
      onProgress(++done / count);
    }
  };
  await Promise.all(Array.from({ length: TASKS_PER_WORKER * pool.workerCount }, work));
  return results;
}
