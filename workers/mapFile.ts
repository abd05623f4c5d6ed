import { expose } from 'comlink';
import { decodeMap, encodeMap } from '../src/formats/mapFile.ts';
import { changesBetween } from '../src/formats/replayGround.ts';

const api = { changesBetween, encodeMap, decodeMap };
export type MapFileApi = typeof api;

expose(api);
