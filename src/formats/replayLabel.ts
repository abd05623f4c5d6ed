import * as v from 'valibot';
import type { MapId } from '../content/maps.ts';
import { COUNT } from './entrantSchemas.ts';
import { decodeRecord, encodeRecord, type RecordFormat } from './record.ts';

/** What the list says of a kept replay, so that it needn't read the file. Its words outlive the ids of any build. */
export interface ReplayLabel {
  readonly rules: string;
  readonly mapName: string;
  /** A `MapId`, for its picture. */
  readonly mapId: MapId | (string & {}) | null;
  readonly modeName: string;
  /** Such as "Victory"; null for a battle that was left. */
  readonly headline: string | null;
  readonly isTakeOver: boolean;
  readonly ticks: number;
  readonly savedAtMs: number;
  readonly bytes: number;
}

const LABEL = v.object({
  rules: v.string(),
  mapName: v.string(),
  mapId: v.nullable(v.string()),
  modeName: v.string(),
  headline: v.nullable(v.string()),
  isTakeOver: v.boolean(),
  ticks: COUNT,
  savedAtMs: v.pipe(COUNT, v.maxValue(8.64e15)),
  bytes: COUNT,
});

const FORMAT: RecordFormat<ReplayLabel> = { name: 'This replay', version: 1, schema: LABEL };

export function encodeLabel(label: ReplayLabel): string {
  return encodeRecord(FORMAT, label);
}

/** Throws an InputError that says whether it is damaged or newer. */
export function decodeLabel(stored: unknown): ReplayLabel {
  return decodeRecord(FORMAT, stored);
}
