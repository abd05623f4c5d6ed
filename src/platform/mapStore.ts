import { InputError } from '../core/inputError.ts';
import { decodeCard, encodeCard, type MapCard } from '../formats/mapCard.ts';
import { putParts, readFrom, STORE, type Writing, withDatabase, writeTo } from './database.ts';
import { randomId } from './randomId.ts';

const DATABASE = 'overburden.maps';

/** One of `card` and `refusal` is there. */
export interface ListedMap {
  readonly id: string;
  readonly card: MapCard | null;
  readonly refusal: string | null;
}

interface MapWrite {
  /** null for a map that is not stored yet. */
  readonly seenStamp: string | null;
  readonly card: Pick<MapCard, 'name' | 'size' | 'hour'>;
  /** Otherwise a name that the library has given it meanwhile stands. */
  readonly isRenamed: boolean;
  readonly file: Uint8Array;
}

function keyed(id: string, parts: object): object {
  return Object.fromEntries(Object.entries(parts).map(([part, value]) => [`${id}/${part}`, value]));
}

function listed(id: string, stored: unknown): ListedMap {
  try {
    return { id, card: decodeCard(stored), refusal: null };
  } catch (error) {
    return { id, card: null, refusal: (error as InputError).message };
  }
}

async function cardIn({ store }: Writing, id: string): Promise<MapCard | null> {
  return listed(id, await store.get(`${id}/card`)).card;
}

/** The last changed first. Like all here, it rejects if storage is denied. */
export function listMaps(): Promise<ListedMap[]> {
  return withDatabase(DATABASE, async (database) => {
    const { store, done } = database.transaction(STORE);
    const list = async (): Promise<ListedMap[]> => {
      const ids = (await store.getAllKeys()).flatMap((key) => /^([^/]+)\/card$/.exec(String(key))?.[1] ?? []);
      return Promise.all(ids.map(async (id) => listed(id, await store.get(`${id}/card`))));
    };
    const [maps] = await Promise.all([list(), done]);
    return maps.sort((a, b) => (b.card?.changedAt ?? 0) - (a.card?.changedAt ?? 0));
  });
}

export function readPicture(id: string): Promise<unknown> {
  return withDatabase(DATABASE, (database) => database.get(STORE, `${id}/picture`));
}

/** Rejects with an InputError if it is gone, or if its card is damaged or newer. */
export async function readMap(id: string): Promise<{ card: MapCard; file: Uint8Array }> {
  const [stored, file] = await readFrom(DATABASE, [`${id}/card`, `${id}/file`]);
  if (stored === undefined) throw new InputError('That map is no longer in your library.');
  const card = decodeCard(stored);
  if (!(file instanceof Uint8Array)) throw new InputError(`“${card.name}” is damaged: its file is missing.`);
  return { card, file };
}

/** Gives the new stamp once all has committed. Gives null, and writes nothing, if the stamp isn't the one seen. */
export function writeMap(id: string, { seenStamp, card, isRenamed, file }: MapWrite): Promise<string | null> {
  return writeTo(DATABASE, async (transaction) => {
    const before = await cardIn(transaction, id);
    if ((before?.stamp ?? null) !== seenStamp) return null;
    const name = before && !isRenamed ? before.name : card.name;
    const stamp = randomId();
    const after = encodeCard({ ...card, name, stamp, changedAt: Date.now(), deletedAt: null });
    await putParts(transaction, keyed(id, { card: after, file }));
    return stamp;
  });
}

/** Only if the map is still as it was drawn. */
export function writePicture(id: string, stamp: string, picture: Uint8Array): Promise<void> {
  return writeTo(DATABASE, async (transaction) => {
    if ((await cardIn(transaction, id))?.stamp === stamp) await putParts(transaction, keyed(id, { picture }));
  });
}

export function changeCard(id: string, change: Partial<Pick<MapCard, 'name' | 'deletedAt'>>): Promise<void> {
  return writeTo(DATABASE, async (transaction) => {
    const card = await cardIn(transaction, id);
    if (card) await putParts(transaction, keyed(id, { card: encodeCard({ ...card, ...change }) }));
  });
}

export function duplicateMap(id: string, name: string): Promise<void> {
  return writeTo(DATABASE, async (transaction) => {
    const card = await cardIn(transaction, id);
    if (!card) return;
    const [file, picture] = await Promise.all(
      ['file', 'picture'].map((part) => transaction.store.get(`${id}/${part}`)),
    );
    const copy = encodeCard({ ...card, name, changedAt: Date.now() });
    await putParts(transaction, keyed(randomId(), { card: copy, file, picture: picture ?? null }));
  });
}

/** For good. */
export function eraseMap(id: string): Promise<void> {
  return writeTo(DATABASE, (transaction) =>
    putParts(transaction, keyed(id, { card: null, file: null, picture: null })),
  );
}
