import { type Remote, wrap } from 'comlink';
import type { MapFileApi } from '../../../workers/mapFile.ts';
import { InputError } from '../../core/inputError.ts';
import type { BattleMap } from '../../protocol/setup.ts';

/** A whole map takes a good part of a second, so each job has a worker to itself. */
async function inWorker<Result>(job: (api: Remote<MapFileApi>) => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('../../../workers/mapFile.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message ?? 'Part of the game could not be loaded.'));
      job(wrap(worker)).then(resolve, reject);
    });
  } catch (error) {
    // An error keeps its name between threads, but not its class.
    throw error instanceof Error && error.name === 'InputError' ? new InputError(error.message) : error;
  } finally {
    worker.terminate();
  }
}

export function packMap(map: BattleMap): Promise<Uint8Array> {
  return inWorker((api) => api.encodeMap(map));
}

export function unpackMap(name: string, file: Uint8Array): Promise<BattleMap> {
  return inWorker((api) => api.decodeMap(name, file));
}
