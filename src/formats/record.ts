import * as v from 'valibot';
import { InputError } from '../core/inputError.ts';

/** The JSON text that every stored record is wrapped in. */
const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

export interface RecordFormat<Data> {
  /** As a message calls the record. */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
}

export function encodeRecord<Data>({ version }: RecordFormat<Data>, data: Data): string {
  return JSON.stringify({ version, data });
}

/** Its data, or what is wrong with it, in words that can follow "It is". */
export function openRecord<Data>(
  { version, schema }: RecordFormat<Data>,
  stored: unknown,
): { data: Data } | { fault: string } {
  const envelope = v.safeParse(ENVELOPE, stored);
  if (envelope.success && envelope.output.version > version) return { fault: 'from a newer Overburden' };
  const data =
    envelope.success && envelope.output.version === version ? v.safeParse(schema, envelope.output.data) : null;
  return data?.success ? { data: data.output } : { fault: 'damaged' };
}

/** Throws an InputError that says whether it is damaged or newer. */
export function decodeRecord<Data>(format: RecordFormat<Data>, stored: unknown): Data {
  const opened = openRecord(format, stored);
  if ('fault' in opened) throw new InputError(`${format.name} is ${opened.fault}.`);
  return opened.data;
}
