import type { MapFileApi } from '../../../workers/mapFile.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { workerPerJob } from '../jobWorker.ts';

/** A whole map takes a good part of a second. */
const inWorker = workerPerJob<MapFileApi>(
  () => new Worker(new URL('../../../workers/mapFile.ts', import.meta.url), { type: 'module' }),
);

export function packMap(map: BattleMap): Promise<Uint8Array> {
  return inWorker((api) => api.encodeMap(map));
}

export function unpackMap(name: string, file: Uint8Array): Promise<BattleMap> {
  return inWorker((api) => api.decodeMap(name, file));
}
