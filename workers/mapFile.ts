import { expose } from 'comlink';
import { decodeMap, encodeMap } from '../src/formats/mapFile.ts';

const api = { encodeMap, decodeMap };
export type MapFileApi = typeof api;

expose(api);
