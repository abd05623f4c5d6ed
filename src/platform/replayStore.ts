import { REPLAY_SHELF } from '../content/replays.ts';
import { decodeLabel, encodeLabel, type ReplayLabel } from '../formats/replayLabel.ts';
import { putParts, STORE, withDatabase, writeTo } from './database.ts';

const NAME = 'overburden.replays';
const ABOUT = '/about';
const FILE = '/file';

export type KeptReplay = { readonly id: string } & (
  | { readonly label: ReplayLabel }
  | { readonly label: null; readonly refusal: string }
);

interface Parts {
  getAllKeys(): Promise<IDBValidKey[]>;
  get(key: string): Promise<unknown>;
}

/** The newest first, and then any that can't be read. */
async function listIn(store: Parts): Promise<KeptReplay[]> {
  const keys = (await store.getAllKeys()).map(String).filter((key) => key.endsWith(ABOUT));
  const kept = keys.map(async (key): Promise<KeptReplay> => {
    const id = key.slice(0, -ABOUT.length);
    const stored = await store.get(key);
    try {
      return { id, label: decodeLabel(stored) };
    } catch (error) {
      return { id, label: null, refusal: (error as Error).message };
    }
  });
  return (await Promise.all(kept)).sort((a, b) => (b.label?.savedAtMs ?? 0) - (a.label?.savedAtMs ?? 0));
}

/** Rejects if storage is denied. */
export function listReplays(): Promise<KeptReplay[]> {
  return withDatabase(NAME, (database) => listIn(database.transaction(STORE).store));
}

/** null if it has gone. */
export async function readReplay(id: string): Promise<Uint8Array | null> {
  const file = await withDatabase(NAME, (database) => database.get(STORE, id + FILE));
  return file instanceof Uint8Array ? file : null;
}

export function removeReplay(id: string): Promise<unknown> {
  return writeTo(NAME, (transaction) => putParts(transaction, { [id + ABOUT]: null, [id + FILE]: null }));
}

/** The oldest make room for it, in the same transaction. One that can't be read is left as it is. */
export function keepReplay(id: string, label: ReplayLabel, file: Uint8Array): Promise<unknown> {
  return writeTo(NAME, async (transaction) => {
    const parts: Record<string, unknown> = {};
    let [count, bytes] = [1, label.bytes];
    for (const other of await listIn(transaction.store)) {
      if (other.id === id || !other.label) continue;
      bytes += other.label.bytes;
      if (++count > REPLAY_SHELF.most || bytes > REPLAY_SHELF.mostBytes)
        parts[other.id + ABOUT] = parts[other.id + FILE] = null;
    }
    await putParts(transaction, { ...parts, [id + ABOUT]: encodeLabel(label), [id + FILE]: file });
  });
}
