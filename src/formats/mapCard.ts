import * as v from 'valibot';
import type { Vec3 } from '../core/vec3.ts';
import { decodeRecord, encodeRecord, type RecordFormat } from './record.ts';
import { between, wholeNumber } from './schemas.ts';

const WHOLE = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** What the library knows of a map without opening it. Times are in milliseconds since 1970. */
export interface MapCard {
  /** This, and not the one inside the map, so that renaming needn't unpack it. */
  readonly name: string;
  readonly size: Vec3;
  readonly hour: number | null;
  readonly changedAt: number;
  /** Differs after every change to the map, so that a tab can tell that another has written since it did. */
  readonly stamp: string;
  readonly deletedAt: number | null;
}

const CARD: v.GenericSchema<unknown, MapCard> = v.object({
  name: v.string(),
  size: v.object({ x: WHOLE, y: WHOLE, z: WHOLE }),
  hour: v.nullable(between(0, 24)),
  changedAt: WHOLE,
  stamp: v.string(),
  deletedAt: v.nullable(WHOLE),
});

const FORMAT: RecordFormat<MapCard> = { name: 'A map in your library', version: 1, schema: CARD };

export function encodeCard(data: MapCard): string {
  return encodeRecord(FORMAT, data);
}

/** Throws an InputError that says whether it is damaged or newer. */
export function decodeCard(stored: unknown): MapCard {
  return decodeRecord(FORMAT, stored);
}
