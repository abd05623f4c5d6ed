import { MAP_SIDE, MAPS, type MapId, RANDOM_SIZES, type RandomSide } from '../content/maps.ts';
import { InputError } from '../core/inputError.ts';
import type { MapSource } from '../formats/mapSource.ts';
import { checkFileSize } from '../formats/sources/limits.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { assembleMap } from '../terrain/assembly.ts';
import type { WorkerPool } from './workerPool.ts';

/** Only the random map heeds `side`. */
export type MapChoice =
  | { readonly kind: 'shipped'; readonly id: MapId; readonly side?: RandomSide }
  | { readonly kind: 'file'; readonly file: File };

/** The progress once the bytes are in hand, and once the map is planned. */
const READ_SHARE = 0.15;
const PLANNED_SHARE = 0.6;

/** Rejects with an `InputError` for a file that can't be read. */
export async function loadMap(
  pool: WorkerPool,
  choice: MapChoice,
  seed: number,
  onProgress: (share: number) => void,
): Promise<BattleMap> {
  const source =
    choice.kind === 'file' ? await readFile(choice.file) : await fetchShipped(choice.id, seed, choice.side);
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

async function readFile(file: File): Promise<MapSource> {
  checkFileSize(file.name, file.size);
  try {
    return { kind: 'file', name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    throw new InputError(`${file.name} can't be read: it is a folder, or it has moved or changed.`, { cause });
  }
}

async function fetchShipped(id: MapId, seed: number, side: RandomSide = MAP_SIDE): Promise<MapSource> {
  if (id === 'random') return { kind: 'random', seed, size: RANDOM_SIZES[side] };
  const response = await fetch(new URL(`../../heightmaps/${id}.png`, import.meta.url));
  if (!response.ok) throw new Error(`${MAPS[id].name} could not be downloaded (HTTP ${response.status}).`);
  return { kind: 'drawn', id, bytes: new Uint8Array(await response.arrayBuffer()) };
}
