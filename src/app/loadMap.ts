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

/** The progress once the bytes are in hand, and once the map is planned. */
const READ_SHARE = 0.15;
const PLANNED_SHARE = 0.6;

export async function loadMap(
  pool: WorkerPool,
  choice: MapChoice,
  seed: number,
  onProgress: (share: number) => void,
): Promise<BattleMap> {
  const source = await fetchShipped(choice.id, seed, choice.side);
  onProgress(READ_SHARE);
  const plan = await pool.planMap(source);
  onProgress(PLANNED_SHARE);
  let left = plan.strips.length;
  const strips = plan.strips.map(async (job) => {
    const strip = await pool.voxelise(job);
    onProgress(1 - ((1 - PLANNED_SHARE) * --left) / plan.strips.length);
    return strip;
  });
  return assembleMap(plan, await Promise.all(strips));
}

async function fetchShipped(id: MapId, seed: number, side: RandomSide = MAP_SIDE): Promise<MapSource> {
  if (id === 'random') return { kind: 'random', seed, size: RANDOM_SIZES[side] };
  const response = await fetch(new URL(`../../heightmaps/${id}.png`, import.meta.url));
  if (!response.ok) throw new Error(`${MAPS[id].name} could not be downloaded (HTTP ${response.status}).`);
  return { kind: 'drawn', id, bytes: new Uint8Array(await response.arrayBuffer()) };
}
