import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** A backup holds every one of these. */
export const DATABASES = [
  'overburden.maps',
  'overburden.replays',
  'overburden.tournament',
  'overburden.suspended.round',
  'overburden.suspended.single',
] as const;
export type DatabaseName = (typeof DATABASES)[number];

/** Each database has this one store, of values by name. */
export const STORE = 'parts';

export type Writing = IDBPTransaction<unknown, [typeof STORE], 'readwrite'>;

export type StorageFault = 'full' | 'denied';

/** Why a write was rejected. */
export function storageFaultOf(error: unknown): StorageFault {
  return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'denied';
}

/** null removes a part. If one fails, the transaction is aborted, and none is written. */
export async function putParts(transaction: Writing, parts: object): Promise<void> {
  const { store } = transaction;
  for (const [key, value] of Object.entries(parts)) {
    let request: Promise<unknown>;
    try {
      request = value === null ? store.delete(key) : store.put(value, key);
    } catch (error) {
      // A request that fails aborts the transaction by itself, but one that can't even be made does not.
      transaction.abort();
      throw error;
    }
    await request;
  }
}

/** A connection for each use, so that an idle tab never holds up another. */
export async function withDatabase<Result>(
  name: DatabaseName,
  use: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  const database = await openDB(name, undefined, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

/** As they all are at one moment. A part that isn't there is undefined. Rejects if storage is denied. */
export function readFrom(name: DatabaseName, keys: readonly string[]): Promise<unknown[]> {
  return withDatabase(name, async (database) => {
    const { store, done } = database.transaction(STORE);
    const [parts] = await Promise.all([Promise.all(keys.map((key) => store.get(key))), done]);
    return parts;
  });
}

/** All that `write` does is one transaction. Resolves once that is on the disk. */
export function writeTo<Result>(name: DatabaseName, write: (transaction: Writing) => Promise<Result>): Promise<Result> {
  return withDatabase(name, async (database) => {
    const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
    const [result] = await Promise.all([write(transaction), transaction.done]);
    return result;
  });
}
