import * as v from 'valibot';
import { InputError } from '../core/inputError.ts';

/** The JSON text that every stored record is wrapped in. */
export const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

/** Throws an InputError that calls the record `name`, and says whether it is damaged or newer. */
export function decodeRecord<Data>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, Data>,
  stored: unknown,
): Data {
  const envelope = v.safeParse(ENVELOPE, stored);
  if (envelope.success && envelope.output.version > version)
    throw new InputError(`${name} is from a newer Overburden.`);
  const data =
    envelope.success && envelope.output.version === version ? v.safeParse(schema, envelope.output.data) : null;
  if (!data?.success) throw new InputError(`${name} is damaged.`);
  return data.output;
}

/** Accepts the keys of a table. */
export function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): v.GenericSchema<Key> {
  return v.picklist(Object.keys(table) as Key[]);
}

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer());
}
