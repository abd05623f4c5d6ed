import { type IDBPDatabase, openDB } from 'idb';

const DATABASE = 'overburden.tournament';
const STORE = 'parts';
/** Changes with every write, so that a tab can tell that another has written since it looked. */
const STAMP = 'stamp';

/** `ground` is the player's own map, unscarred; `scars` is the battlefield as the last round left it. */
export type PartName = 'save' | 'ground' | 'scars';
/** A part that is left out stays as it is, and null removes it. */
export type PartChanges = Partial<Record<PartName, string | Uint8Array | null>>;

export interface StoredParts extends Readonly<Record<PartName, unknown>> {
  readonly stamp: unknown;
}

/** A connection for each use, so that an idle tab never holds up another. */
async function withDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, undefined, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

/** Parts that aren't there are undefined. Rejects if storage is denied. */
export function readParts(): Promise<StoredParts> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE);
    const reads = [STAMP, 'save', 'ground', 'scars'].map((key) => store.get(key));
    const [[stamp, save, ground, scars]] = await Promise.all([Promise.all(reads), done]);
    return { stamp, save, ground, scars };
  });
}

/**
 * Writes all the changes or none, and gives the new stamp once they have committed. Gives null, and writes nothing, if
 * the stamp is no longer `seenStamp`. Rejects if storage is full or denied.
 */
export function writeParts(seenStamp: unknown, changes: PartChanges): Promise<string | null> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
    const { store, done } = transaction;
    const write = async (): Promise<string | null> => {
      if ((await store.get(STAMP)) !== seenStamp) return null;
      const stamp = crypto.getRandomValues(new Uint32Array(2)).join('-');
      for (const [key, value] of Object.entries({ ...changes, [STAMP]: stamp })) {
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
      return stamp;
    };
    const [stamp] = await Promise.all([write(), done]);
    return stamp;
  });
}
