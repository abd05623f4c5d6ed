import * as v from 'valibot';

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
