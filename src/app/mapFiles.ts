import type { MapFileApi } from '../../workers/mapFile.ts';
import type { GroundChanges } from '../protocol/recording.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { workerPerJob } from './jobWorker.ts';

/** A whole map takes a good part of a second. */
const inWorker = workerPerJob<MapFileApi>(
  () => new Worker(new URL('../../workers/mapFile.ts', import.meta.url), { type: 'module' }),
);

/** So that a battle's save, its replay and its restart pack the map only once. */
const packings = new WeakMap<BattleMap, Promise<Uint8Array>>();

export function packMap(map: BattleMap): Promise<Uint8Array> {
  const packing = packings.get(map) ?? inWorker((api) => api.encodeMap(map));
  packings.set(map, packing);
  packing.catch(() => packings.delete(map));
  return packing;
}

export function changesFrom(ground: BattleMap, map: BattleMap): Promise<GroundChanges | null> {
  return inWorker((api) => api.changesBetween(ground, map));
}

export function unpackMap(name: string, file: Uint8Array): Promise<BattleMap> {
  return inWorker((api) => api.decodeMap(name, file));
}
