import { InputError } from '../../core/inputError.ts';
import type { Parts, StoredValue } from '../../formats/backupFile.ts';
import { DATABASES, type DatabaseName, putParts, STORE, type Writing, withDatabase, writeTo } from '../database.ts';

/** The records of localStorage, and each database. */
export type Place = 'records' | DatabaseName;
export const PLACES: readonly Place[] = ['records', ...DATABASES];
/** Other pages may share the origin. */
export const RECORD_PREFIX = 'overburden.';

/** Values to write to one place. null removes one. */
export interface Change {
  readonly place: Place;
  readonly values: ReadonlyMap<string, StoredValue | null>;
}

export function isSameValue(a: unknown, b: unknown): boolean {
  if (!(a instanceof Uint8Array && b instanceof Uint8Array)) return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** A battle's exact state is neither text nor bytes, and is left out: it is of use to one build only. */
function isStoredValue(value: unknown): value is StoredValue {
  return typeof value === 'string' || value instanceof Uint8Array;
}

async function readPlace(place: Place): Promise<Parts> {
  if (place === 'records') {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
    return new Map(
      keys.filter((key) => key.startsWith(RECORD_PREFIX)).map((key) => [key, localStorage.getItem(key) ?? '']),
    );
  }
  return withDatabase(place, async (database) => {
    const { store, done } = database.transaction(STORE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    return new Map(keys.flatMap((key, index) => (isStoredValue(values[index]) ? [[String(key), values[index]]] : [])));
  });
}

/** All that this browser keeps of the game. Rejects if storage is denied. */
export async function readStoredData(): Promise<Map<Place, Parts>> {
  return new Map(await Promise.all(PLACES.map(async (place) => [place, await readPlace(place)] as const)));
}

function checkUnchanged(now: unknown, seen: StoredValue | undefined): void {
  if (isSameValue(isStoredValue(now) ? now : undefined, seen)) return;
  throw new InputError('Another tab has saved since the backup was opened, so nothing was restored. Open it again.');
}

function writeRecord(key: string, value: StoredValue | null): void {
  if (typeof value === 'string') localStorage.setItem(key, value);
  else localStorage.removeItem(key);
}

/** Each step that has been taken leaves its way back in `undoing`. */
async function apply({ place, values }: Change, seen: Parts | undefined, undoing: (() => unknown)[]): Promise<void> {
  if (place === 'records') {
    for (const [key, value] of values) {
      const before = localStorage.getItem(key);
      checkUnchanged(before, seen?.get(key));
      writeRecord(key, value);
      undoing.push(() => writeRecord(key, before));
    }
    return;
  }
  const swap = async (transaction: Writing): Promise<object> => {
    const before = await Promise.all(
      [...values.keys()].map(async (key) => [key, (await transaction.store.get(key)) ?? null]),
    );
    for (const [key, value] of before) checkUnchanged(value, seen?.get(key));
    await putParts(transaction, Object.fromEntries(values));
    return Object.fromEntries(before);
  };
  const before = await writeTo(place, swap);
  undoing.push(() => writeTo(place, (transaction) => putParts(transaction, before)));
}

/**
 * Makes all the changes or none, and none over a value that is no longer as it was `seen`. No transaction spans two
 * places, so those that were written are put back by hand.
 */
export async function changeStoredData(changes: readonly Change[], seen: ReadonlyMap<Place, Parts>): Promise<void> {
  const undoing: (() => unknown)[] = [];
  try {
    for (const change of changes) await apply(change, seen.get(change.place), undoing);
  } catch (error) {
    for (const undo of undoing.reverse()) await undo();
    throw error;
  }
}
